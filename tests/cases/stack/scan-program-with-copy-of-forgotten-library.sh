# A program that carries the library within it is no host for a plugin that forgot to link it.
. "$CASES_LIB"
api=$(defines quill_{open,draw,close})
so prefix/lib/libquill.so.1 "$api"
obj api.o "$api"
exe prefix/bin/editor '#include <dlfcn.h>
int main(int argc, char **argv) { return !dlopen(argv[1], RTLD_NOW); }' api.o -rdynamic
so prefix/share/extras/spell.so "$(calls run quill_{open,draw,close})"
fails 'undefined symbol: quill_' /usr/bin/python3.11 -c 'import ctypes; ctypes.CDLL("prefix/share/extras/spell.so")'
error undefined-symbol missing-dependency quill_open libquill
ask check prefix
