# The package asks for one that is gone.
. "$CASES_LIB"
so env/lib/libquill.so.1 "$(defines quill_draw)"
so env/lib/ink/extra.so "$(calls plugin_main quill_draw)" env/lib/libquill.so.1 "$(runpath '$ORIGIN/..')"
conda_record env ink quill lib/ink/extra.so
rm env/lib/libquill.so.1
fails libquill.so.1 /usr/bin/python3.11 -c 'import ctypes; ctypes.CDLL("env/lib/ink/extra.so")'
error library-not-found not-installed libquill.so.1
ask check env
