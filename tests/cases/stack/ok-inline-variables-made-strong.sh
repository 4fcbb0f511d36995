# Link-time optimisation makes an inline function's variable strong in both libraries. Its guard still builds it once.
. "$CASES_LIB"
inline='int seed(); inline int &count() { static int n = seed(); return n; }'
for name in ink quill; do
  g++ -xc++ -S -fPIC -fno-gnu-unique -o - - <<<"$inline extern \"C\" int ${name}_count() { return count(); }" |
    sed 's/\.weak/.globl/' | gcc -xassembler -c -o $name.o -
  CC=g++ so lib$name.so.1 'int seed() { return 0; }' $name.o
done
exe app "$(calls main ink_count quill_count)" lib{ink,quill}.so.1 "$(runpath '$ORIGIN')"
works ./app
ask check app
