# The program has no string that names the plugin, but no library could supply these.
. "$CASES_LIB"
obj api.o "$(defines editor_{log,line,word})"
exe prefix/bin/editor '#include <dlfcn.h>
int main(int argc, char **argv) { return !dlopen(argv[1], RTLD_NOW); }' api.o -rdynamic
so prefix/share/extras/spell.so "$(calls run editor_{log,line,word})"
works prefix/bin/editor prefix/share/extras/spell.so
ask check prefix
