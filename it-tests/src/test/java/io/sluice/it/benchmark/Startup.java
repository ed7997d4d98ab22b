package io.sluice.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.jdbc.SluiceDriver;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import org.duckdb.DuckDBDriver;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code bin/benchmark startup} runs. Each engine gets a class path with its own jar alone. */
@Command(
        name = "bin/benchmark startup",
        description = "Times the first answers of new JVMs on a small file, against DuckDB through JDBC.",
        showDefaultValues = true)
public final class Startup implements Callable<Integer> {
    private static final Path HOME = Path.of(System.getProperty("sluice.home", "."));
    private static final int ROWS = 900;
    private static final int NEXT = 10;
    private static final int LATER = 100;

    /** Each takes a table and a number, which makes it a query that the JVM has not seen. */
    private static final List<String> QUERIES = List.of(
            "SELECT city, count(*), sum(quantity) FROM %1$s WHERE id > %2$d GROUP BY city ORDER BY city",
            "SELECT count(*) FROM %1$s WHERE quantity > 3 AND id <> %2$d",
            "SELECT id, customer, amount > 50 FROM %1$s WHERE id = %2$d",
            "SELECT id FROM %1$s WHERE id > %2$d ORDER BY amount DESC, id LIMIT 5",
            "SELECT DISTINCT city FROM %1$s WHERE customer LIKE '%%%2$d%%' ORDER BY 1",
            "SELECT min(sold), max(sold) FROM %1$s WHERE id BETWEEN %2$d AND 800",
            "SELECT upper(city), max(quantity) FROM %1$s GROUP BY 1 HAVING count(*) > %2$d ORDER BY 1",
            "SELECT count(DISTINCT customer) FROM %1$s WHERE city IN ('Oslo', 'Lima') OR id < %2$d",
            "SELECT sum(CASE WHEN amount > %2$d THEN quantity ELSE 0 END) FROM %1$s",
            "SELECT extract(MONTH FROM sold), count(*) FROM %1$s WHERE id > %2$d GROUP BY 1 ORDER BY 1",
            "SELECT count(*) FROM %1$s a JOIN %1$s b ON a.customer = b.customer WHERE a.id > %2$d");

    @Option(names = "--runs", description = "New JVMs for each engine. The median is reported.")
    int runs = 7;

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    boolean help;

    /** One process: the milliseconds from its start to its first line, and all its lines. */
    private record Run(double first, List<String> lines) {
        /** The mean milliseconds of a range of a {@link FreshJvm}'s queries. */
        double mean(int from, int count) {
            return lines.subList(from, from + count).stream()
                    .mapToDouble(line -> Long.parseLong(line.split(" ", 2)[0]) / 1e6)
                    .average()
                    .orElseThrow();
        }

        List<String> answers() {
            return lines.stream().map(line -> line.replaceFirst("\\d+", "")).toList();
        }
    }

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Startup()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Path file = writeFile();
        String folder = file.getParent().toString();
        List<String> duckDb = jdbc(DuckDBDriver.class, "jdbc:duckdb:", "'" + file + "'");
        List<String> sluice = jdbc(SluiceDriver.class, "jdbc:csv:" + folder, "sales");
        List<String> launcher = List.of(HOME.resolve("bin/sluice").toString(), folder, query("sales", 0));
        // Not timed: these fill the page cache, make the launcher's archive, and let the file grow old.
        run(launcher);
        if (!run(duckDb).answers().equals(run(sluice).answers())) {
            System.out.println("The answers differ.");
            return 1;
        }
        List<Run> duckDbRuns = new ArrayList<>();
        List<Run> sluiceRuns = new ArrayList<>();
        List<Run> launcherRuns = new ArrayList<>();
        for (int round = 0; round < runs; round++) {
            duckDbRuns.add(run(duckDb));
            sluiceRuns.add(run(sluice));
            launcherRuns.add(run(launcher));
        }
        System.out.printf("Java %s, %d rows, median of %d new JVMs%n%n", Runtime.version(), ROWS, runs);
        System.out.printf("%-32s %10s %10s %14s%n", "ms", "duckdb", "sluice", "sluice/duckdb");
        report("first answer, JDBC", duckDbRuns, sluiceRuns, Run::first);
        report("first answer, bin/sluice", duckDbRuns, launcherRuns, Run::first);
        report("each of the next " + NEXT + " queries", duckDbRuns, sluiceRuns, run -> run.mean(1, NEXT));
        report("each of the " + LATER + " after those", duckDbRuns, sluiceRuns, run -> run.mean(1 + NEXT, LATER));
        return 0;
    }

    private static Path writeFile() throws IOException {
        List<String> cities = List.of("Oslo", "Lima", "Accra", "Hanoi", "Perth");
        Random random = new Random(1);
        List<String> lines = new ArrayList<>(List.of("id,sold,customer,city,quantity,amount"));
        for (int id = 0; id < ROWS; id++) {
            lines.add(String.format(
                    Locale.ROOT,
                    "%d,%s,Customer %d,%s,%d,%.2f",
                    id,
                    LocalDate.of(2025, 1, 1).plusDays(random.nextInt(365)),
                    random.nextInt(200),
                    cities.get(random.nextInt(cities.size())),
                    1 + random.nextInt(9),
                    random.nextDouble(100)));
        }
        Path folder = Files.createDirectories(HOME.resolve("it-tests/target/startup"));
        return Files.write(folder.resolve("sales.csv").toAbsolutePath(), lines);
    }

    private static List<String> jdbc(Class<?> driver, String url, String table) throws URISyntaxException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", placeOf(driver) + File.pathSeparator + placeOf(FreshJvm.class)));
        command.addAll(List.of(FreshJvm.class.getName(), url));
        for (int number = 0; number < 1 + NEXT + LATER; number++) {
            command.add(query(table, number));
        }
        return command;
    }

    private static String query(String table, int number) {
        return String.format(Locale.ROOT, QUERIES.get(number % QUERIES.size()), table, number);
    }

    private static Path placeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private static Run run(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).start();
        try (BufferedReader out = process.inputReader(UTF_8)) {
            List<String> lines = new ArrayList<>();
            lines.add(out.readLine());
            double first = (System.nanoTime() - start) / 1e6;
            out.lines().forEach(lines::add);
            String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(command.get(0) + " failed: " + errors);
            }
            return new Run(first, lines);
        }
    }

    private static void report(String what, List<Run> duckDb, List<Run> sluice, ToDoubleFunction<Run> figure) {
        double theirs = median(duckDb, figure);
        double ours = median(sluice, figure);
        System.out.printf(Locale.ROOT, "%-32s %10.1f %10.1f %14.2f%n", what, theirs, ours, ours / theirs);
    }

    private static double median(List<Run> runs, ToDoubleFunction<Run> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }
}
