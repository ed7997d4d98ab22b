package io.sluice.it.benchmark;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code bin/benchmark} runs. */
@Command(
        name = "bin/benchmark",
        description = "Times a workload through JDBC, and checks that the engines agree.",
        showDefaultValues = true,
        sortOptions = false,
        footer = {
            "",
            "JAVA_HOME picks the JVM, -JFLAG passes it a flag, and --no-vector leaves out the vector module.",
            "bin/benchmark kernels [JMH OPTION...] runs the kernel benchmarks.",
            "bin/benchmark startup times the first answers of new JVMs."
        })
public final class BenchmarkCommand implements Callable<Integer> {
    /** Sluice does not trust what it learns of a file that changed more recently than this. */
    private static final Duration SETTLING = Duration.ofMillis(2200);

    private static final Path MODULE = Path.of(System.getProperty("sluice.home", "."), "it-tests");

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "WORKLOAD", description = "events, shapes, tpch, or the path of a .sql file.")
    String workloadName;

    @Option(
            names = "--data",
            defaultValue = "${env:SLUICE_BENCHMARK_DATA}",
            showDefaultValue = CommandLine.Help.Visibility.NEVER,
            description = "Where generated files are kept. Default: SLUICE_BENCHMARK_DATA, or it-tests/target/data.")
    Path data = MODULE.resolve("target/data");

    @Option(names = "--scale", description = "The size of the data, as a multiple of the usual.")
    double scale = 1;

    @Option(names = "--queries", description = "A regular expression for the whole names of the queries to run.")
    Pattern queries = Pattern.compile(".*");

    @Option(names = "--warm-ups", description = "Runs between the first and the warm ones.")
    int warmUps = 2;

    @Option(names = "--runs", description = "Warm runs.")
    int runs = 5;

    @Option(
            names = "--engines",
            split = ",",
            defaultValue = "duckdb,sluice",
            description = "Also loaded (DuckDB on tables), csvjdbc and h2.")
    Set<Engine> engines;

    @Option(names = "--threads", description = "Threads for Sluice and DuckDB.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--prepared", description = "Prepare each query once, instead of using a Statement for each run.")
    boolean prepared;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A setting for Sluice, beside or over cache=off.")
    Map<String, String> settings = new LinkedHashMap<>();

    @Option(
            names = "--detect",
            description = "Make every run a first look at the files: both Sluice and DuckDB detect dialect and types.")
    boolean detect;

    @Option(
            names = "--repeated",
            description = "Turn the cache on, and start each query on a new version of the files. Shows runs 1, 2 and 5"
                    + " against cache=off, and against DuckDB on the files and on loaded tables.")
    boolean repeated;

    @Option(names = "--lookups", description = "Turn the cache on, and time the workload's prepared lookups instead.")
    boolean lookups;

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new BenchmarkCommand()).setCaseInsensitiveEnumValuesAllowed(true);
    }

    @Override
    public Integer call() throws Exception {
        Workload workload = Workload.load(workloadName, MODULE.resolve("workloads"));
        List<Workload.Query> chosen = workload.queries().stream()
                .filter(query -> queries.matcher(query.name()).matches())
                .toList();
        if (chosen.isEmpty() || runs < 1 || warmUps < 0) {
            throw new ParameterException(
                    command.commandLine(), "Choose at least one run, and some of the queries " + workload.queries());
        }
        if (repeated || lookups) {
            settings.putIfAbsent("cache", "auto");
            engines = RepeatReport.ENGINES;
        }
        Path folder = workload.generate(data, scale);
        Engine.Setup setup = new Engine.Setup(
                folder, TableDescription.in(folder, workload.duckDbOptions()), threads, settings, detect);
        for (Path file : TableDescription.files(folder)) {
            settle(Files.getLastModifiedTime(file).toInstant());
        }
        Map<Engine, Connection> connections = new EnumMap<>(Engine.class);
        try {
            for (Engine engine : engines) {
                connections.put(engine, engine.connect(setup));
            }
            PrintWriter out = command.commandLine().getOut();
            describe(out, folder, connections);
            if (lookups) {
                return new Lookups(out, connections).run(workload.lookups()) ? 0 : 1;
            }
            Report report = repeated
                    ? new RepeatReport(out, runs)
                    : new RatioReport(out, List.copyOf(EnumSet.copyOf(engines)), runs);
            for (Workload.Query query : chosen) {
                report.add(query, measure(query, connections, folder));
            }
            return report.finish() ? 0 : 1;
        } finally {
            for (Connection connection : connections.values()) {
                connection.close();
            }
        }
    }

    /** The engines take turns, so that a slow spell of the machine falls on all of them. */
    private Map<Engine, Trial> measure(Workload.Query query, Map<Engine, Connection> connections, Path folder)
            throws IOException, InterruptedException, SQLException {
        Map<Engine, Trial> trials = new EnumMap<>(Engine.class);
        connections.forEach((engine, connection) -> trials.put(engine, new Trial(connection, query, prepared)));
        Trial reference = trials.values().iterator().next();
        for (int run = 0; run < 1 + warmUps + runs; run++) {
            if (detect || (repeated && run == 0)) {
                touch(folder);
            }
            trials.values().forEach(trial -> trial.run(reference));
        }
        trials.values().stream().skip(1).forEach(trial -> trial.check(reference));
        for (Trial trial : trials.values()) {
            trial.close();
        }
        return trials;
    }

    private void describe(PrintWriter out, Path folder, Map<Engine, Connection> connections)
            throws IOException, SQLException {
        long bytes = 0;
        for (Path file : TableDescription.files(folder)) {
            bytes += Files.size(file);
        }
        out.printf("%s: %d MB%n", folder, bytes / 1_000_000);
        out.printf("Java %s, %d threads, %sStatement%n", Runtime.version(), threads, prepared ? "Prepared" : "");
        for (Map.Entry<Engine, Connection> entry : connections.entrySet()) {
            var about = entry.getValue().getMetaData();
            boolean sluice = entry.getKey() == Engine.SLUICE || entry.getKey() == Engine.UNCACHED;
            out.println(entry.getKey() + " " + (sluice ? about.getDriverVersion() : about.getDatabaseProductVersion()));
        }
        out.println();
    }

    /** Gives the files a new version, so that Sluice forgets their dialect and types. */
    private static void touch(Path folder) throws IOException, InterruptedException {
        for (Path file : TableDescription.files(folder)) {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        }
        settle(Instant.now());
    }

    private static void settle(Instant lastChange) throws InterruptedException {
        Thread.sleep(Math.max(
                0, Duration.between(Instant.now(), lastChange.plus(SETTLING)).toMillis()));
    }
}
