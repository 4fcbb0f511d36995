package dev.whylink.log.tool;

import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.log.text.Form;
import dev.whylink.log.text.Hit;
import dev.whylink.log.text.Parser;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import java.util.List;
import java.util.stream.Stream;

/** What languages and libraries say in their own words: of a library not found, a plugin refused, or a second copy of themselves. */
final class RuntimeParser implements Parser {
    private final Notes notes;

    RuntimeParser(Notes notes) {
        this.notes = notes;
    }

    @Override
    public List<Form> forms() {
        return Stream.of(absences(), copies(), plugins(), interpreters())
                .flatMap(List::stream)
                .toList();
    }

    private List<Form> absences() {
        return List.of(
                Form.failure(
                        "UnsatisfiedLinkError: no ",
                        "([^ ]+) in java\\.library\\.path",
                        hit -> missing(hit, "lib" + hit.group(1) + ".so", Complaint.Hint.JAVA_PATH)),
                Form.failure(
                        "UnsatisfiedLinkError: ",
                        "'?(?:[\\w.\\[\\]]+ )?([\\w$]+(?:\\.[\\w$]+)+)\\(",
                        hit -> notes.add(Notes.undefined(
                                Tool.OTHER,
                                "Java_"
                                        + hit.group(1)
                                                .replace("_", "_1")
                                                .replace("$", "_00024")
                                                .replace('.', '_'),
                                hit))),
                Form.failure(
                        ": perhaps a missing symbol, or compiled for a different",
                        "",
                        hit -> notes.add(Notes.undefined(Tool.OTHER, "", hit).object(hit.file()))),
                Form.failure(
                        " uses an MCA interface that is not recognized",
                        "",
                        hit -> plugin(
                                hit,
                                Cause.PLUGIN_ABI,
                                "",
                                hit.file(),
                                "is left over from another version of Open MPI")),
                Form.failure(
                        "dpkg-shlibdeps: warning: symbol ",
                        "([^ ]+) used by ([^ ]+) found in none",
                        hit -> notes.add(new Complaint(Tool.OTHER, Code.HAZARD, hit.group(1), hit.number())
                                .cause(Cause.UNDERLINKED)
                                .object(hit.group(2))
                                .severity(Severity.WARNING))),
                Form.failure(
                        "Can't load library: ",
                        "([^ ]+\\.(?:so|dylib|jnilib))",
                        hit -> missing(hit, hit.group(1), Complaint.Hint.NONE)));
    }

    private List<Form> copies() {
        return List.of(
                Form.failure(
                        "CommandLine Error: Option ", "'([^']*)' registered more than once", hit -> twice(hit, "LLVM")),
                Form.failure(
                        " registered more than once",
                        "",
                        hit -> notes.add(new Complaint(Tool.OTHER, Code.DUPLICATE_SYMBOL, hit.file(), hit.number())
                                .cause(Cause.STATIC_COPY)
                                .words("the library that registers it"))),
                Form.failure(
                        "File already exists in database: ",
                        "([^ ]+)",
                        hit -> twice(hit, "this protobuf file's generated code")),
                Form.failure(
                        "ERROR: flag ",
                        "'([^']+)' was defined more than once",
                        hit -> twice(hit, "the code that defines this flag")),
                Form.failure("something wrong with flag ", "'([^']+)' in file", hit -> twice(hit, "gflags")),
                Form.failure(
                        "cannot register existing type ",
                        "'([^']+)'",
                        hit -> twice(hit, "the library that registers this GObject type")),
                Form.failure(
                        "OMP: Error #15: Initializing ",
                        "([^ ,]+), but found ([^ ]+) already",
                        hit -> twice(hit, "the OpenMP runtime")),
                Form.failure(
                        "AddressSanitizer: odr-violation",
                        "(?s:.{0,100}?)size=\\d+ '([^']+)'",
                        hit -> twice(hit, "the code that defines this variable")));
    }

    private List<Form> plugins() {
        return List.of(
                Form.failure(
                        "dynamic module does not define ",
                        "(?:module export|init) function \\((\\w+)\\)",
                        hit -> plugin(
                                hit, Cause.MISSING_ENTRY_POINT, hit.group(1), "", "does not export " + hit.group(1))),
                Form.failure(
                        "Module did not self-register",
                        "(?:: '([^']+)')?",
                        hit -> plugin(
                                hit,
                                Cause.PLUGIN_ABI,
                                "",
                                hit.group(1),
                                "did not register with this version of Node.js")),
                Form.failure(
                        "was compiled against a different Node.js version",
                        " using (NODE_MODULE_VERSION \\d+)\\. This version of Node.js requires NODE_MODULE_VERSION (\\d+)",
                        hit -> plugin(
                                hit,
                                Cause.PLUGIN_ABI,
                                "",
                                hit.file(),
                                "has " + hit.group(1) + ", and Node.js wants " + hit.group(2))),
                Form.failure(
                        "Module compiled with module API=",
                        "(\\d+) PHP compiled with module API=(\\d+)",
                        hit -> plugin(
                                hit,
                                Cause.PLUGIN_ABI,
                                "",
                                "",
                                "has PHP's module API " + hit.group(1) + ", and PHP wants " + hit.group(2))),
                Form.failure(
                        "incompatible library ",
                        "'([^']+)': (?:version mismatch|missing magic block)",
                        hit -> plugin(
                                hit,
                                Cause.PLUGIN_ABI,
                                "",
                                hit.group(1),
                                "is not built for this version of PostgreSQL")),
                Form.failure(
                        " uses incompatible Qt library",
                        "",
                        hit -> plugin(hit, Cause.PLUGIN_ABI, "", hit.file(), "is built for another version of Qt")),
                Form.failure(
                        "Cannot mix incompatible Qt library ",
                        "\\((?:version )?([^)]+)\\) with this library \\((?:version )?([^)]+)\\)",
                        hit -> notes.add(
                                new Complaint(Tool.OTHER, Code.MIXED_VERSIONS, "Qt " + hit.group(1), hit.number())
                                        .cause(Cause.TWO_SONAMES)
                                        .provider("Qt " + hit.group(2)))));
    }

    private List<Form> interpreters() {
        return List.of(
                interpreter("Traceback (most recent call last)", "Python"),
                interpreter("ImportError: ", "Python"),
                interpreter("mpi4py", "Python"),
                interpreter("python", "Python"),
                interpreter("library(", "R"),
                interpreter("installed package can be loaded", "R"),
                interpreter("java.lang.", "Java"),
                interpreter("julia>", "Julia"),
                interpreter("octave", "Octave"));
    }

    private Form interpreter(String cue, String name) {
        return Form.context(cue, "", hit -> notes.clue(new Clue(Clue.Kind.INTERPRETER, name, "", 0, hit.number())));
    }

    private void missing(Hit hit, String name, Complaint.Hint hint) {
        notes.add(new Complaint(Tool.OTHER, Code.LIBRARY_NOT_FOUND, name, hit.number()).hint(true, hint));
    }

    private void twice(Hit hit, String what) {
        notes.add(new Complaint(Tool.OTHER, Code.DUPLICATE_SYMBOL, hit.group(1), hit.number())
                .cause(Cause.STATIC_COPY)
                .words(what));
    }

    private void plugin(Hit hit, Cause cause, String symbol, String file, String reason) {
        notes.add(new Complaint(Tool.OTHER, Code.BAD_PLUGIN, symbol.isEmpty() ? file : symbol, hit.number())
                .cause(cause)
                .object(file)
                .words(reason));
    }
}
