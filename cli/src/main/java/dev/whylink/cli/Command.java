package dev.whylink.cli;

import dev.whylink.Whylink;
import dev.whylink.WhylinkException;
import dev.whylink.model.Labelled;
import dev.whylink.model.Report;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The questions. Parsing, help and suggestions all follow from an entry here. */
enum Command implements Labelled {
    CHECK("PATH...", 1, Integer.MAX_VALUE, "Will these programs, libraries or directories load? If not, why?", """
            whylink /usr/bin/git
            whylink check --root ./sysroot /usr/bin
            whylink check --host ./app --dlopen now plugins/*.so
            whylink check --env LD_LIBRARY_PATH=/opt/lib --format json ./app
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return whylink.check(operands);
        }
    },
    TREE("FILE...", 1, Integer.MAX_VALUE, "Which file does each dependency resolve to, and by which rule?", """
            whylink tree /usr/bin/curl
            whylink tree -v --cpu x86-64-v2 ./app
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return whylink.tree(operands);
        }
    },
    LDD("FILE...", 1, Integer.MAX_VALUE, "What would ldd print? Runs nothing, and takes any architecture.", """
            whylink ldd -r /usr/bin/curl
            whylink ldd --root ./sysroot /usr/bin/app
            """) {
        // For the formats other than text, which Ldd writes.
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return whylink.tree(operands);
        }
    },
    WHY(
            "NAME FILE",
            2,
            Integer.MAX_VALUE,
            "Who needs this symbol or library, who provides it, what was searched?",
            """
            whylink why libz.so.1 /usr/bin/curl
            whylink why malloc /usr/bin/git
            whylink why inflate -- gcc -static -o app main.o -lz
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return operands.size() == 2
                    ? whylink.why(operands.get(0), operands.get(1))
                    : whylink.whyLinked(operands.getFirst(), operands.subList(1, operands.size()));
        }
    },
    FIND(
            "NAME [PATH...]",
            1,
            Integer.MAX_VALUE,
            "Which files, here or in PATH, define this symbol or carry this soname?",
            """
            whylink find deflate
            whylink find libmpi.so.40 /opt
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return whylink.find(operands.getFirst(), operands.subList(1, operands.size()));
        }
    },
    LINK("-- CC ARG...", 1, Integer.MAX_VALUE, "Will this link command succeed, and which command would?", """
            whylink link -- gcc -o app main.o -lz
            whylink link --search /opt -- mpicc -static -o app main.o
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return whylink.link(operands);
        }
    },
    EXPLAIN("[LOG]", 0, 1, "What caused the errors in this log? Default: standard input.", """
            whylink explain build.log
            whylink explain config.log
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            String log = operands.isEmpty() ? "-" : operands.getFirst();
            if (log.contains(" ") && log.contains(":") && !new File(log).exists()) {
                Report report =
                        whylink.explain("the message", new ByteArrayInputStream(log.getBytes(StandardCharsets.UTF_8)));
                // Text that holds no failure is more likely the name of a log that is not there.
                if (!report.findings().isEmpty()) {
                    return report;
                }
            }
            return log.equals("-") ? whylink.explain("standard input", System.in) : whylink.explain(Path.of(log));
        }
    },
    DIFF("OLD NEW", 2, 2, "What breaks when this library, directory, package or image replaces that?", """
            whylink diff old/libquill.so.1 new/libquill.so.1 --users /usr/bin
            whylink diff libssl3_3.0.11.deb libssl3_3.0.15.deb --users /usr
            whylink diff app-1.tar app-2.tar
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return whylink.diff(operands.get(0), operands.get(1));
        }
    },
    STACK(
            "[RUNTIME...]",
            0,
            Integer.MAX_VALUE,
            "Which plugins of this runtime load, and why do the others fail?",
            """
            whylink stack opencl
            whylink stack openmpi --prefix /opt/openmpi
            whylink stack
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return whylink.stack(operands);
        }
    },
    RUN("-- PROGRAM [ARG...]", 1, Integer.MAX_VALUE, "Run it, watch the loader, and explain what went wrong.", """
            whylink run -- clinfo -l
            whylink run --output report.txt -- python3 -c 'import h5py'
            """) {
        @Override
        Report ask(Whylink whylink, List<String> operands) {
            return whylink.run(operands, SignalRelay::relayTo);
        }
    };

    private final String operands;
    private final int fewest;
    private final int most;
    private final String question;
    private final String examples;

    /** The first line of {@code examples} also stands in the general help. */
    Command(String operands, int fewest, int most, String question, String examples) {
        this.operands = operands;
        this.fewest = fewest;
        this.most = most;
        this.question = question;
        this.examples = examples;
    }

    abstract Report ask(Whylink whylink, List<String> operands);

    void checkOperands(List<String> given) {
        if (given.size() < fewest || given.size() > most) {
            String fault = given.size() < fewest ? "too few" : "too many";
            throw new WhylinkException(fault + " arguments; usage: whylink " + synopsis());
        }
        if (this != RUN && given.contains("")) {
            throw new WhylinkException("an argument is empty; usage: whylink " + synopsis());
        }
    }

    String synopsis() {
        return label() + " " + operands;
    }

    String question() {
        return question;
    }

    List<String> examples() {
        return examples.lines().toList();
    }
}
