# The plugin opens its library before the first call. Its host knows its directory only below a variable.
. "$CASES_LIB"
obj api.o "const char *place = \"\${prefix}/lib/editor\"; $(defines editor_log)"
exe prefix/bin/editor '#include <dlfcn.h>
int main(int argc, char **argv) { return ((int (*)(void)) dlsym(dlopen(argv[1], RTLD_LAZY), argv[2]))(); }' api.o -rdynamic
so prefix/lib/libquill.so.1 "$(defines quill_draw)"
so prefix/lib/editor/draw.so '#include <dlfcn.h>
int editor_log(void), quill_draw(void);
int run(void) { return !dlopen("libquill.so.1", RTLD_LAZY | RTLD_GLOBAL) + editor_log() + quill_draw(); }' \
  -Wl,-z,lazy "$(runpath '$ORIGIN/..')"
works prefix/bin/editor prefix/lib/editor/draw.so run
ask check prefix
