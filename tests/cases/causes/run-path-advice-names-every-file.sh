# An installation that lost its run paths. Relinking the program alone would not do.
. "$CASES_LIB"
so inst/lib/libink.so.1 "$(defines ink_mix)"
so inst/lib/libquill.so.1 "$(calls quill_open ink_mix)" inst/lib/libink.so.1
exe inst/bin/app "$(calls main quill_open)" inst/lib/libquill.so.1 -Wl,-rpath-link,inst/lib
fails 'libquill.so.1: cannot open shared object file' inst/bin/app
error library-not-found not-on-search-path libquill.so.1 libink.so.1
ask check inst
