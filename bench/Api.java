import dev.whylink.Whylink;
import dev.whylink.model.LddOption;
import dev.whylink.model.Report;
import dev.whylink.report.DotRenderer;
import dev.whylink.report.HtmlRenderer;
import dev.whylink.report.JsonRenderer;
import dev.whylink.report.Renderer;
import dev.whylink.report.SarifRenderer;
import dev.whylink.report.TextRenderer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Asks the library one question several times, and prints the seconds of the first call and of the median later one. */
final class Api {
    private static final int MOST_CALLS = 15;
    private static final long BUDGET_NANOS = 2_000_000_000L;

    private Api() {}

    /** The arguments are a format, a command, and its operands. */
    public static void main(String[] arguments) {
        List<String> operands = List.of(arguments).subList(2, arguments.length);
        double[] seconds = new double[MOST_CALLS];
        long end = System.nanoTime() + BUDGET_NANOS;
        int calls = 0;
        while (calls < MOST_CALLS && (calls < 3 || System.nanoTime() < end)) {
            long start = System.nanoTime();
            answer(arguments[0], arguments[1], operands);
            seconds[calls++] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds, 1, calls);
        System.out.println(seconds[0] + " " + seconds[calls / 2]);
    }

    private static Object answer(String format, String command, List<String> operands) {
        Whylink whylink = Whylink.builder().build();
        if (command.equals("ldd")) {
            return whylink.ldd(operands.subList(1, operands.size()), Set.of(LddOption.FUNCTION_RELOCATIONS));
        }
        List<String> rest = operands.subList(1, operands.size());
        Report report = switch (command) {
            case "check" -> whylink.check(operands);
            case "tree" -> whylink.tree(operands);
            case "why" -> whylink.why(operands.getFirst(), rest.getFirst());
            case "find" -> whylink.find(operands.getFirst(), rest);
            case "link" -> whylink.link(rest);
            case "explain" -> whylink.explain(Path.of(operands.getFirst()));
            case "diff" -> Whylink.builder().users(operands.getLast()).build().diff(operands.get(0), operands.get(1));
            case "stack" -> whylink.stack(operands);
            case "run" -> whylink.run(rest, _ -> {});
            default -> throw new IllegalArgumentException(command);
        };
        return renderer(format).render(report);
    }

    private static Renderer renderer(String format) {
        return switch (format) {
            case "json" -> new JsonRenderer();
            case "sarif" -> new SarifRenderer("0", "/");
            case "html" -> new HtmlRenderer("0", null);
            case "dot" -> new DotRenderer(null);
            default -> new TextRenderer(false, false);
        };
    }
}
