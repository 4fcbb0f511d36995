package dev.whylink.log;

import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One failure as a tool told it. Text that the message does not give is empty. */
public final class Complaint {
    /** What a message tells that a rule decides by, short of the cause. */
    public enum Hint {
        NONE,
        /** dyld refused a relative path in a protected program. */
        RESTRICTED,
        /** The name starts with {@code @rpath}, and there is none. */
        NO_RPATH,
        /** Java sought the library in {@code java.library.path}. */
        JAVA_PATH,
        /** The linker asked for {@code -fPIE}, so the output is a program. */
        FOR_PROGRAM,
        /** The symbol is a variable with no initializer. */
        UNINITIALIZED
    }

    private static final int MOST_LINES = 10;

    private final Tool tool;
    private final Code code;
    private final String subject;
    private final SortedSet<Long> lines = new TreeSet<>();
    private Cause cause = Cause.UNKNOWN;
    private Severity severity = Severity.ERROR;
    private String object = "";
    private String provider = "";
    private String version = "";
    private String program = "";
    private String arch = "";
    private String words = "";
    private Hint hint = Hint.NONE;
    private Setting setting = Setting.NONE;
    private @Nullable ConfigureProbe probe;

    /** The subject is the symbol, library or version in question. */
    public Complaint(Tool tool, Code code, String subject, long line) {
        this.tool = tool;
        this.code = code;
        this.subject = subject;
        lines.add(line);
    }

    /** The cause, where the message itself settles it. */
    public Complaint cause(Cause stated) {
        cause = stated;
        return this;
    }

    public Cause cause() {
        return cause;
    }

    public Complaint severity(Severity level) {
        severity = level;
        return this;
    }

    public Severity severity() {
        return severity;
    }

    /** The file that has the unmet need, or the damaged file. An archive's member is {@code libink.a(mix.o)}. */
    public Complaint object(String path) {
        object = path;
        return this;
    }

    public String object() {
        return object;
    }

    /** The file that should have met the need, or that holds the other definition. */
    public Complaint provider(String path) {
        provider = path;
        return this;
    }

    public String provider() {
        return provider;
    }

    /** The symbol version that was asked for. */
    public Complaint version(String name) {
        version = name;
        return this;
    }

    public String version() {
        return version;
    }

    /** The program that failed to start, or in which a call failed. */
    public Complaint program(String path) {
        program = path;
        return this;
    }

    public String program() {
        return program;
    }

    public Complaint arch(String name) {
        arch = name;
        return this;
    }

    public String arch() {
        return arch;
    }

    /** The tool's reason, or what else the message tells. It is only shown: see {@link Hint}. */
    public Complaint words(String text) {
        words = text;
        return this;
    }

    public String words() {
        return words;
    }

    public Complaint hint(boolean told, Hint what) {
        hint = told ? what : hint;
        return this;
    }

    public Hint hint() {
        return hint;
    }

    public Complaint setting(Setting around) {
        setting = around;
        return this;
    }

    public Setting setting() {
        return setting;
    }

    /** The test that this failure spoiled, and with it the whole configuration. */
    public Complaint probe(ConfigureProbe test) {
        probe = test;
        return this;
    }

    public @Nullable ConfigureProbe probe() {
        return probe;
    }

    public Tool tool() {
        return tool;
    }

    public Code code() {
        return code;
    }

    public String subject() {
        return subject;
    }

    /** The first few lines that tell of it. */
    public SortedSet<Long> lines() {
        return lines;
    }

    /** Takes in another telling of the same failure. */
    public void repeatedBy(Complaint other) {
        lines.addAll(other.lines);
        while (lines.size() > MOST_LINES) {
            lines.removeLast();
        }
        severity = other.severity.compareTo(severity) < 0 ? other.severity : severity;
    }

    String key() {
        CommandLine link = setting.link();
        return String.join(
                "\n",
                code.name(),
                cause.name(),
                subject,
                object,
                provider,
                version,
                arch,
                link == null ? "" : link.fingerprint());
    }

    int size() {
        return subject.length() + object.length() + provider.length() + program.length() + words.length();
    }
}
