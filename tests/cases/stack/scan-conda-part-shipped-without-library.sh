# The package has all that it asks for, so the module may be an optional one.
. "$CASES_LIB"
so env/lib/libquill.so.1 "$(defines quill_draw)"
so env/lib/ink/extra.so "$(calls plugin_main quill_draw)" env/lib/libquill.so.1 "$(runpath '$ORIGIN/..')"
conda_record env ink '' lib/ink/extra.so
rm env/lib/libquill.so.1
fails libquill.so.1 /usr/bin/python3.11 -c 'import ctypes; ctypes.CDLL("env/lib/ink/extra.so")'
warning library-not-found not-installed libquill.so.1
ask check env
