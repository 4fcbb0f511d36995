package dev.whylink.log.tool;

import dev.whylink.log.Transcript;
import dev.whylink.log.text.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads a log with every parser. */
public final class Parsers {
    private Parsers() {}

    /** Takes the bytes as UTF-8, and leaves the stream open. */
    public static Transcript read(InputStream log) throws IOException {
        Transcript transcript = new Transcript();
        Notes notes = new Notes(transcript);
        return transcript.ofLines(Reading.read(
                log,
                List.of(
                        notes.configure,
                        notes.commands,
                        new LldParser(notes),
                        new GnuLdParser(notes),
                        new AppleLdParser(notes),
                        new SolarisParser(notes),
                        new GlibcParser(notes),
                        new SmallLoadersParser(notes),
                        new DyldParser(notes),
                        new TraceParser(notes),
                        new LddParser(notes),
                        new EvidenceParser(notes),
                        new CommandOutputParser(notes),
                        new ShellParser(notes),
                        new RuntimeParser(notes))));
    }
}
