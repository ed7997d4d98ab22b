package io.sluice.it.logic;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.it.compare.ResultComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import net.hydromatic.sqllogictest.ISqlTestOperation;
import net.hydromatic.sqllogictest.Main;
import net.hydromatic.sqllogictest.OptionsParser;
import net.hydromatic.sqllogictest.SltSqlStatement;
import net.hydromatic.sqllogictest.SltTestFile;
import net.hydromatic.sqllogictest.SqlTestQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs a slice of sqllogictest, or with {@code -Dlogic=broad} all of select1 to select5 and a sample of every other
 * family. Any other value is a regular expression for scripts to run, whole or every {@code -Dlogic.step=N}th query.
 */
class SqlLogicIT {
    private static final Path FAILURES = Path.of("target", "sqllogictest-failures.txt");
    private static final Pattern KEEPS_FRACTION = Pattern.compile("(?i)/|\\bavg\\s*\\(");
    private static final int TIMEOUT_SECONDS = 60;

    /** Every {@code step}th query of the scripts whose names match. */
    private record Sample(String scripts, int step) {}

    private final List<String> wrong = new ArrayList<>();
    private final List<String> refused = new ArrayList<>();
    private int queries;
    private int excused;

    private static List<Sample> samples() {
        String choice = System.getProperty("logic", "slice");
        return switch (choice) {
            case "slice" ->
                List.of(
                        new Sample("select[1-5]", 40),
                        new Sample("random/\\w+/slt_good_0", 80),
                        new Sample("index/(between|in|orderby|random)/10/slt_good_0", 400));
            case "broad" ->
                List.of(
                        new Sample("select[1-5]", 1),
                        new Sample("random/\\w+/slt_good_\\d*0", 20),
                        new Sample("index/\\w+/\\d+/slt_good_0", 20));
            default -> List.of(new Sample(choice, Integer.getInteger("logic.step", 1)));
        };
    }

    @Test
    void nearlyAllPassAndNoneIsWrong(@TempDir Path root) throws IOException, SQLException {
        for (Sample sample : samples()) {
            for (String script : Main.getTestList().stream().sorted().toList()) {
                if (script.matches("test/(" + sample.scripts() + ")\\.test")) {
                    run(script, sample.step(), Files.createTempDirectory(root, "tables"));
                }
            }
        }
        int passed = queries - excused - wrong.size() - refused.size();
        List<String> failures = new ArrayList<>(wrong);
        failures.addAll(refused);
        Files.write(FAILURES, failures);
        System.out.printf(
                Locale.ROOT,
                "sqllogictest: %d queries, %d wrong, %d refused, %d excused; %.3f%% pass, %.3f%% unadjusted. See %s%n",
                queries,
                wrong.size(),
                refused.size(),
                excused,
                100.0 * (passed + excused) / queries,
                100.0 * passed / queries,
                FAILURES);
        assertThat(queries).isPositive();
        assertThat(wrong.size()).as("wrong answers:%n%s%n", firstOf(wrong)).isZero();
        assertThat(refused.size()).as("refusals:%n%s%n", firstOf(refused)).isLessThanOrEqualTo(queries / 1000);
    }

    private void run(String script, int step, Path folder) throws IOException, SQLException {
        SltTestFile file = new SltTestFile(script);
        file.parse(new OptionsParser(false, System.out, System.err).getOptions());
        int number = 0;
        try (Database database = new Database(folder)) {
            for (ISqlTestOperation operation : file.fileContents) {
                if (operation instanceof SltSqlStatement statement && statement.shouldPass) {
                    database.apply(statement.statement);
                } else if (operation instanceof SqlTestQuery query && ++number % step == 0) {
                    check(script + " query " + number, query, database);
                }
            }
        }
    }

    private void check(String name, SqlTestQuery query, Database database) {
        queries++;
        String sql = query.getQuery();
        String heading = name + ": " + sql.strip().replaceAll("\\s+", " ") + "\n    ";
        List<String> expected = Answers.expected(query.outputDescription);
        List<String> actual;
        try (Statement statement = database.sluice().createStatement()) {
            statement.setQueryTimeout(TIMEOUT_SECONDS);
            try (ResultSet result = statement.executeQuery(sql)) {
                actual = Answers.actual(result, query.outputDescription);
            }
        } catch (SQLException | RuntimeException | AssertionError e) {
            refused.add(heading + e.toString().lines().findFirst().orElseThrow());
            return;
        }
        if (actual.equals(expected)) {
            return;
        }
        if (differsByFractions(sql, database)) {
            excused++;
        } else {
            wrong.add(heading + "expected " + expected + ", got " + actual);
        }
    }

    /** The scripts divide integers as integers. Such a query is excused only if DuckDB, which does not, agrees. */
    private static boolean differsByFractions(String sql, Database database) {
        try {
            return KEEPS_FRACTION.matcher(sql).find()
                    && ResultComparison.difference(database.duckDb(), database.sluice(), sql)
                            .isEmpty();
        } catch (SQLException e) {
            return false;
        }
    }

    private static String firstOf(List<String> failures) {
        return failures.stream().limit(20).collect(joining("\n"));
    }
}
