package io.sluice.cli;

import io.sluice.jdbc.metadata.Version;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Objects;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;

/** Reads statements from a terminal and runs them, until the user leaves. */
final class Shell {
    private static final String HELP = """
            End a statement with ; and Enter. Tab completes names, Ctrl-R searches the history, and Ctrl-C cancels.

              SHOW TABLES;      lists the tables
              DESCRIBE name;    lists the columns of a table
              .format FORMAT    prints results as table, csv, tsv, json or markdown
              .help             shows this text
              .quit             leaves, as Ctrl-D does
            """;

    private final Runner runner;
    private final Console console;

    private Shell(Runner runner, Console console) {
        this.runner = runner;
        this.console = console;
    }

    static void run(Connection connection, Runner runner, Console console) throws IOException {
        try (Terminal terminal = openTerminal(console.charset())) {
            terminal.handle(Terminal.Signal.INT, _ -> runner.cancel());
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(terminal)
                    .parser(new SqlLineParser())
                    .completer(new NameCompleter(connection))
                    .variable(LineReader.HISTORY_FILE, Path.of(System.getProperty("user.home"), ".sluice_history"))
                    .variable(LineReader.SECONDARY_PROMPT_PATTERN, "   ...> ")
                    .option(LineReader.Option.CASE_INSENSITIVE, true)
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .build();
            new Shell(runner, console).converse(reader);
        }
    }

    /** Whether a line is for the shell itself, and so needs no semicolon. */
    static boolean isCommand(String line) {
        return line.strip().matches("(?i)\\..*|(help|quit|exit)\\s*;?");
    }

    /** The exec provider drives the terminal through stty, and so needs no native code. */
    private static Terminal openTerminal(Charset charset) throws IOException {
        if (OSUtils.IS_WINDOWS) {
            return plainTerminal(charset);
        }
        String type = Objects.requireNonNullElse(System.getenv("TERM"), Terminal.TYPE_DUMB);
        return new ExecTerminalProvider()
                .sysTerminal(
                        "sluice", type, false, charset, charset, charset, true, Terminal.SignalHandler.SIG_DFL, false);
    }

    /** The console of Windows edits each line itself, and sends it in its own code page with CRLF at the end. */
    private static Terminal plainTerminal(Charset charset) throws IOException {
        Terminal terminal = new DumbTerminal("sluice", Terminal.TYPE_DUMB, System.in, System.out, charset);
        Attributes attributes = terminal.getAttributes();
        attributes.setInputFlag(Attributes.InputFlag.INORMEOL, true);
        terminal.setAttributes(attributes);
        Signals.register("INT", () -> terminal.raise(Terminal.Signal.INT));
        return terminal;
    }

    private void converse(LineReader reader) throws IOException {
        say("Sluice " + Version.withKernel() + ". End statements with ; and type .help for more.\n");
        boolean open = true;
        while (open) {
            try {
                open = obey(reader.readLine("sluice> "));
            } catch (UserInterruptException _) {
                // Ctrl-C at the prompt only drops what was typed.
            } catch (EndOfFileException _) {
                open = false;
            } catch (SQLException e) {
                console.report("Error", e.getMessage());
            }
        }
    }

    /** Returns false if the user wants to leave. */
    private boolean obey(String line) throws SQLException, IOException {
        if (!isCommand(line)) {
            runner.runScript(new StringReader(line));
            return true;
        }
        String[] words =
                line.replaceAll("[.;]", "").strip().toUpperCase(Locale.ROOT).split("\\s+", 2);
        switch (words[0]) {
            case "QUIT", "EXIT" -> {
                return false;
            }
            case "HELP" -> say(HELP);
            case "FORMAT" -> setFormat(words[words.length - 1]);
            default -> console.report("Error", "There is no such command. Type .help for the list.");
        }
        return true;
    }

    private void setFormat(String name) {
        try {
            runner.setFormat(Format.valueOf(name));
        } catch (IllegalArgumentException _) {
            console.report("Error", "The formats are table, csv, tsv, json and markdown.");
        }
    }

    private void say(String text) throws IOException {
        console.out().write(text.getBytes(console.charset()));
        console.out().flush();
    }
}
