# The interpreter carries its library within it. An older library has the function, and must not be linked as well.
. "$CASES_LIB"
api=$(defines $(seq -f quill_call%g 100))
obj api.o "$api"
host bin/quill3.2 api.o -rdynamic
so lib/libquill3.1.so.1 "$api $(defines quill_legacy)"
so legacy.so "$(calls plugin_main quill_call1 quill_legacy)"
fails 'undefined symbol: quill_legacy' bin/quill3.2 ./legacy.so
error undefined-symbol removed quill_legacy another
ask check --host bin/quill3.2 --dlopen now legacy.so
