package io.sluice.it.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** A JVM with a heap of its own, which dies at any {@code OutOfMemoryError}, even one that would be caught. */
public final class ChildJvm {
    private ChildJvm() {}

    /** For each query, its failure, or the number of its rows and the first of them. */
    static List<String> query(String heap, Object pathAndSettings, String... queries) throws Exception {
        return query(heap, Runtime.getRuntime().availableProcessors(), pathAndSettings, queries);
    }

    /** Runs the queries in a JVM that takes itself to have that many processors. */
    static List<String> query(String heap, int processors, Object pathAndSettings, String... queries) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(pathAndSettings.toString()));
        arguments.addAll(List.of(queries));
        return run(flags(heap, processors), ChildJvm.class, arguments);
    }

    /** The collector and the compiler keep to two threads, since the processors need not be real. */
    public static List<String> flags(String heap, int processors) {
        return List.of(
                "-Xmx" + heap,
                "-XX:ActiveProcessorCount=" + processors,
                "-XX:ParallelGCThreads=2",
                "-XX:CICompilerCount=2");
    }

    /** The lines that a class prints. Fails unless it ends well. */
    public static List<String> run(List<String> flags, Class<?> main, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(flags);
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> flag.startsWith("--add-modules"))
                .forEach(command::add);
        command.addAll(List.of("-XX:+ExitOnOutOfMemoryError", "-cp", System.getProperty("java.class.path")));
        command.add(main.getName());
        command.addAll(arguments);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as("%s", output).isZero();
            return output.lines().filter(line -> !line.startsWith("WARNING")).toList();
        } finally {
            process.destroyForcibly();
        }
    }

    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = Sql.connect(arguments[0])) {
            for (int query = 1; query < arguments.length; query++) {
                try (Statement statement = connection.createStatement();
                        ResultSet result = statement.executeQuery(arguments[query])) {
                    String first = "";
                    long rows = 0;
                    while (result.next()) {
                        first = rows++ == 0 ? Sql.row(result) : first;
                    }
                    System.out.println(rows + " from " + first.substring(0, Math.min(first.length(), 60)));
                } catch (SQLException e) {
                    System.out.println(Sql.describe(e));
                }
            }
        }
    }
}
