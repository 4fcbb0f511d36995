# Build scripts probe a flag by linking nothing.
. "$CASES_LIB"
link_works gcc -shared -o probe.so /dev/null
