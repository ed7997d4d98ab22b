package io.sluice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.engine.DefaultRuntime;
import io.sluice.engine.Warmup;
import io.sluice.jdbc.SluiceDataSource;
import io.sluice.jdbc.connection.ConnectionUrl;
import io.sluice.jdbc.metadata.Version;
import io.sluice.settings.Setting;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code sluice} command. */
@Command(
        name = "sluice",
        sortOptions = false,
        usageHelpWidth = 100,
        customSynopsis = "sluice [OPTIONS] PATH [SQL]",
        description = {
            "Runs SQL on CSV files. Without SQL, reads it from standard input, or opens a shell on a terminal.",
            ""
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  sluice examples \"SELECT * FROM orders LIMIT 5\"",
            "  sluice examples \"SHOW TABLES; DESCRIBE orders\"",
            "  sluice sales.csv --set charset=windows-1252 --format json \"SELECT * FROM sales\"",
            "",
            "The exit code is 0 on success, 1 on an error, 2 for wrong usage and 130 after Ctrl-C."
        })
public final class Main implements Callable<Integer> {
    private static final int FAILED = 1;
    /** What a shell reports for a program that SIGPIPE ended. */
    private static final int PIPE_CLOSED = 141;

    private final Console console;

    @Parameters(
            index = "0",
            paramLabel = "PATH",
            description = "A folder, a file, a glob or a zip archive. sales.csv is the table sales.")
    private String path = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "SQL",
            description = "One or more statements, with semicolons between them.")
    private @Nullable String sql;

    @Option(
            names = {"-f", "--file"},
            paramLabel = "SCRIPT",
            description = "Runs the statements in a file.")
    private @Nullable File script;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv, tsv, json or markdown.")
    private Format format = Format.TABLE;

    @Option(
            names = {"-s", "--set"},
            paramLabel = "KEY=VALUE",
            description = "One of the settings below; TABLE.KEY=VALUE for one table.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Shows the version, and the scan kernel in use.",
            versionHelp = true)
    boolean version;

    private Main(Console console) {
        this.console = console;
    }

    public static void main(String[] arguments) {
        Warmup.start(DefaultRuntime.get());
        System.exit(run(Console.system(), arguments));
    }

    /** Runs the command, and returns its exit code. */
    static int run(Console console, String... arguments) {
        if (arguments.length == 2 && !arguments[0].startsWith("-") && !arguments[1].startsWith("-")) {
            // Nothing needs parsing, and the parser takes as long to load as a small query takes to run.
            Main plain = new Main(console);
            plain.path = arguments[0];
            plain.sql = arguments[1];
            return plain.call();
        }
        PrintWriter out = new PrintWriter(console.out(), false, console.charset());
        CommandLine command = new CommandLine(new Main(console))
                .setOut(out)
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((failure, _) -> {
                    console.report("Error", failure.getMessage() + "\nTry sluice --help.");
                    return CommandLine.ExitCode.USAGE;
                });
        command.getCommandSpec().versionProvider(() -> new String[] {"Sluice " + Version.withKernel()});
        command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_EXIT_CODE_LIST, Main::describeSettings);
        return command.execute(
                Arrays.stream(arguments).map(Main::unlikeAnOption).toArray(String[]::new));
    }

    /** SQL that starts with a -- comment would be taken for an option, so it gets a space in front. */
    private static String unlikeAnOption(String argument) {
        return argument.startsWith("--") && argument.contains("\n") ? " " + argument : argument;
    }

    @Override
    public Integer call() {
        if (sql != null && script != null) {
            console.report("Error", "Give SQL or --file, not both.");
            return CommandLine.ExitCode.USAGE;
        }
        if (sql != null && isGarbled(sql)) {
            // The query would quietly look for other text.
            String mend = OSUtils.IS_WINDOWS ? "Use --file." : "Set LC_ALL=C.UTF-8, or use --file.";
            console.report("Error", "The locale cannot spell this SQL. " + mend);
            return CommandLine.ExitCode.USAGE;
        }
        try (Connection connection = connect()) {
            run(new Runner(connection, console, format), connection);
            return CommandLine.ExitCode.OK;
        } catch (SQLException e) {
            console.report("Error", e.getMessage());
        } catch (CharacterCodingException e) {
            console.report("Error", "The SQL is not in UTF-8.");
        } catch (IOException e) {
            if ("Broken pipe".equals(e.getMessage())) {
                return PIPE_CLOSED;
            }
            console.report("Error", e.getMessage());
        }
        return FAILED;
    }

    /** Whether Java has replaced characters of an argument because the locale lacks them. */
    private static boolean isGarbled(String argument) {
        return (argument.contains("\uFFFD") && !UTF_8.name().equals(System.getProperty("native.encoding")))
                || (argument.contains("?") && OSUtils.IS_WINDOWS && WindowsProcess.lostArgumentCharacters());
    }

    private void run(Runner runner, Connection connection) throws SQLException, IOException {
        if (sql == null && script == null && console.isInteractive()) {
            Shell.run(connection, runner, console);
            return;
        }
        // Ctrl-C ends the JVM, which must first remove the query's temporary files.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> abandon(runner, connection)));
        try (Reader statements = openStatements()) {
            runner.runScript(statements);
        }
    }

    private void abandon(Runner runner, Connection connection) {
        runner.cancel();
        try {
            connection.close();
        } catch (SQLException e) {
            console.report("Error", e.getMessage());
        }
    }

    private Reader openStatements() throws IOException {
        if (sql != null) {
            return new StringReader(sql);
        }
        return new InputStreamReader(script == null ? console.in() : new FileInputStream(script), UTF_8.newDecoder());
    }

    private Connection connect() throws SQLException {
        SluiceDataSource source = new SluiceDataSource();
        // Settings go into the URL, where a misspelt one is an error; in properties it would be ignored.
        source.setUrl(ConnectionUrl.of(path, settings));
        return source.getConnection();
    }

    private static String describeSettings(Help help) {
        Map<String, String> descriptions = new LinkedHashMap<>();
        for (Setting setting : Setting.values()) {
            if (!setting.isFromCsvJdbc()) {
                String choices = setting.choices().isEmpty() ? "" : " (" + String.join(" | ", setting.choices()) + ")";
                descriptions.put(setting.key(), (setting.description() + choices).replace("%", "%%"));
            }
        }
        return help.createHeading("%nSettings, rarely needed:%n") + help.createTextTable(descriptions);
    }
}
