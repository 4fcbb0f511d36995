package dev.whylink.symbol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whylink.symbol.SymbolName.Role;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymbolNameTest {
    private static List<SymbolName> compiled;

    @BeforeAll
    static void compile(@TempDir Path directory) {
        compiled = new Tools(directory).compile("g++ -xc++", """
                namespace quill {
                int seek(int) { return 0; }
                int depth;
                struct Ink { virtual void dry(); };
                struct Nib { virtual void wet(); };
                struct Pen : Ink, Nib { Pen(); void wet() override; bool operator!() const; void close(); };
                Pen::Pen() {}
                void Pen::wet() {}
                bool Pen::operator!() const { return true; }
                void Pen::close() {}
                template <class T> struct Box { static int size; };
                template <class T> int Box<T>::size;
                template struct Box<int>;
                template <class T> int count() { static int calls = seek(0); return calls; }
                template int count<char>();
                }
                void operator+(int, const quill::Pen&) {}
                void take(quill::Box<int>) {}
                extern "C" void dgemm_() {}
                """);
    }

    private static SymbolName shownAs(String display) {
        return compiled.stream()
                .filter(name -> name.display().equals(display))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            quill::seek(int)                               | FUNCTION       | quill                | quill | seek
            quill::depth                                   | VARIABLE       | quill                | quill | depth
            quill::Pen::Pen()                              | FUNCTION       | quill::Pen           | quill | Pen
            quill::Pen::operator!() const                  | FUNCTION       | quill::Pen           | quill | Pen
            vtable for quill::Pen                          | VTABLE         | quill::Pen           | quill | Pen
            typeinfo name for quill::Pen                   | TYPEINFO       | quill::Pen           | quill | Pen
            non-virtual thunk to quill::Pen::wet()         | THUNK          | quill::Pen           | quill | wet
            quill::Box<int>::size                          | VARIABLE       | quill::Box<int>      | quill | size
            guard variable for quill::count<char>()::calls | GUARD_VARIABLE | quill::count<char>() | quill | calls
            operator+(int, quill::Pen const&)              | FUNCTION       |                      |       | Pen
            dgemm_                                         | PLAIN          |                      |       | dgemm
            """)
    void describesTheEntity(String display, Role role, String scope, String outermost, String stem) {
        SymbolName name = shownAs(display);

        assertThat(name.role()).isEqualTo(role);
        assertThat(name.isCxx()).isEqualTo(role != Role.PLAIN);
        assertThat(name.scope()).isEqualTo(Optional.ofNullable(scope));
        assertThat(name.outermostScope()).isEqualTo(Optional.ofNullable(outermost));
        assertThat(name.stem()).isEqualTo(stem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int quill::count<char>()    | true
            quill::count<char>()::calls | true
            quill::Box<int>::size       | true
            take(quill::Box<int>)       | false
            """)
    void knowsTemplateInstances(String display, boolean instance) {
        assertThat(shownAs(display).isTemplateInstance()).isEqualTo(instance);
    }

    @Test
    void listsThePlainNamesToLookUp() {
        assertThat(shownAs("quill::seek(int)").plainSpellings()).containsExactly("seek");
        assertThat(shownAs("quill::Pen::close()").plainSpellings()).isEmpty();
        assertThat(shownAs("dgemm_").plainSpellings()).containsExactly("dgemm", "dgemm__", "DGEMM", "DGEMM_");
        assertThat(SymbolName.of("__grid_MOD_step").plainSpellings()).contains("grid_mp_step_", "step_");
    }

    @Test
    void hasNoStemWhenTheClassMayBeAbbreviated() {
        assertThat(SymbolName.of("_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEC1Ev")
                        .stem())
                .isEmpty();
    }

    @Test
    void leavesRustNamesRaw() {
        SymbolName name = SymbolName.of("_ZN4core3ptr9drop$LT$T17h0123456789abcdefE");

        assertThat(name.isCxx()).isFalse();
        assertThat(name.display()).isEqualTo(name.raw());
    }
}
