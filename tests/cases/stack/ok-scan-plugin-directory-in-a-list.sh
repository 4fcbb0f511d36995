# The host knows its directory as one of a list, and opens it through its project's library. One plugin needs another above it.
. "$CASES_LIB"
so prefix/lib/mailer/libmailer.so.0 '#include <dlfcn.h>
int mailer_load(const char *path) { return !dlopen(path, RTLD_NOW | RTLD_GLOBAL); }'
exe prefix/lib/mailer/auth "const char *places = \"/nowhere:$PWD/prefix/lib/mailer/modules:$PWD/prefix/lib/mailer/modules/auth\";
int mailer_load(const char *); $(defines auth_log)
int main(int argc, char **argv) { return mailer_load(argv[1]) || mailer_load(argv[2]); }" \
  -rdynamic prefix/lib/mailer/libmailer.so.0 "$(runpath '$ORIGIN')"
so prefix/lib/mailer/modules/quota.so "$(calls quota_get auth_log)"
so prefix/lib/mailer/modules/auth/limit.so "$(calls run auth_log quota_get)"
works prefix/lib/mailer/auth prefix/lib/mailer/modules/{quota,auth/limit}.so
ask check prefix
