# The linker goes by the index, and never comes to the damage. What fails is a symbol.
. "$CASES_LIB"
obj main.o "$(calls main quill_open)"
archive libquill.a "$(calls quill_open quill_forgotten)"
printf '%080d' 0 >>libquill.a
error undefined-symbol 'never-defined unknown' quill_forgotten
link_fails quill_forgotten gcc -fuse-ld=bfd -o app main.o libquill.a
