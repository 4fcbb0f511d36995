# The other package is installed, and has lost its file.
. "$CASES_LIB"
so env/lib/libquill.so.1 "$(defines quill_draw)"
so env/lib/ink/extra.so "$(calls plugin_main quill_draw)" env/lib/libquill.so.1 "$(runpath '$ORIGIN/..')"
conda_record env ink quill lib/ink/extra.so
conda_record env quill '' lib/libquill.so.1
rm env/lib/libquill.so.1
fails libquill.so.1 /usr/bin/python3.11 -c 'import ctypes; ctypes.CDLL("env/lib/ink/extra.so")'
error library-not-found not-installed libquill.so.1
ask check env
