# The environment has no server. The one on PATH is of another release, and not meant for its modules.
. "$CASES_LIB"
host other/bin/postgres
so env/lib/module.so "$(calls Pg_magic_func newer_function)"
conda_record env client '' lib/module.so
obj api.o "$(defines newer_function)"
host server api.o -rdynamic
with_env PATH="$PWD/other/bin:/usr/bin"
works ./server env/lib/module.so
ask check env
