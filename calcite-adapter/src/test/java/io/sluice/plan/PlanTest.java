package io.sluice.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.catalog.Runtimes;
import io.sluice.column.Batch;
import io.sluice.column.Values;
import io.sluice.engine.ResultColumn;
import io.sluice.engine.Rows;
import io.sluice.engine.Session;
import io.sluice.exec.task.Cancellation;
import io.sluice.settings.Settings;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the binder and the optimizer make of a query, as EXPLAIN shows it. */
class PlanTest {
    private static Session session;

    @BeforeAll
    static void open() {
        session = Session.open("../examples", Settings.DEFAULT, Runtimes.SHARED);
    }

    @AfterAll
    static void close() {
        session.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            2 + 3 * 4 - 1                 @ 13
            -2 * -3 % 4                   @ 2
            'a' || 1 + 2                  @ 'a3'
            NOT 1 = 2 AND 1 = 2 OR true   @ TRUE
            1 BETWEEN 0 AND 2 = false     @ FALSE
            1 = NULL IS NULL              @ TRUE
            -'7'::INT                     @ -7
            (1, 2) < (1, 3)               @ TRUE
            """)
    void operatorsBindByPrecedenceAndConstantsAreFolded(String expression, String value) {
        assertThat(plan("SELECT " + expression)).startsWith("Project [" + value + "]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '"', textBlock = """
            SELECT 1 FROM orders WHERE date > ? AND customer LIKE ? LIMIT ?     @ DATE, VARCHAR, BIGINT
            SELECT CASE WHEN ? THEN ? ELSE quantity END, ?::DOUBLE FROM orders  @ BOOLEAN, BIGINT, DOUBLE
            SELECT 1 FROM orders WHERE ? IN (SELECT date FROM orders)           @ DATE
            SELECT date FROM orders UNION SELECT ?                              @ DATE
            SELECT ?                                                            @ VARCHAR
            """)
    void aParameterHasTheTypeOfWhatItMeets(String sql, String types) {
        assertThat(session.prepare(sql).parameterTypes()).hasToString("[" + types + "]");
    }

    @Test
    void onlyCountsAndLiteralsCannotBeNull() {
        assertThat(session.prepare("SELECT count(*), 1, max(quantity), NULL FROM orders")
                        .columns())
                .extracting(ResultColumn::nullable)
                .containsExactly(false, false, true, true);
        assertThat(session.prepare("SELECT n FROM orders LEFT JOIN (SELECT 1 AS n) ON false")
                        .columns())
                .extracting(ResultColumn::nullable)
                .containsExactly(true);
    }

    @Test
    void aSafeConditionReachesTheScanAndAFallibleOneOnlyScreensIt() {
        String plan =
                plan("FROM orders JOIN stores USING (store_id) SELECT city WHERE quantity > 1 AND ln(amount) > 2");
        assertThat(plan)
                .containsPattern("Scan orders.*quantity > 1.*SCREEN\\(LN")
                .containsPattern("Join.*LN");
    }

    @Test
    void anEqualityThatAllBranchesShareIsAKey() {
        String shared = "SELECT city FROM orders o, stores s WHERE (o.store_id = s.store_id AND quantity = 1)"
                + " OR (o.store_id = s.store_id AND city = 'Oslo')";
        assertThat(plan(shared))
                .isEqualTo(
                        plan(
                                "SELECT city FROM orders o JOIN stores s ON o.store_id = s.store_id WHERE quantity = 1 OR city = 'Oslo'"));
    }

    @Test
    void toolsSpellingOfANullSafeJoinIsAKey() {
        String join = "SELECT city FROM orders o JOIN stores s ON ";
        assertThat(plan(join + "o.store_id = s.store_id OR (s.store_id IS NULL AND o.store_id IS NULL)"))
                .isEqualTo(plan(join + "o.store_id IS NOT DISTINCT FROM s.store_id"));
    }

    @Test
    void aRandomOperandIsComputedInOnePlace() {
        assertThat(plan("SELECT order_id FROM orders WHERE random() BETWEEN 0.4 AND 0.6 AND quantity > 1"))
                .containsOnlyOnce("RANDOM")
                .containsPattern("Scan orders.*quantity > 1");
    }

    @Test
    void theFirstRowOfEachPartitionNeedsNoWindow() {
        assertThat(plan("FROM orders QUALIFY row_number() OVER (PARTITION BY store_id ORDER BY amount) = 1"))
                .contains("Aggregate")
                .doesNotContain("Window");
    }

    private static String plan(String sql) {
        StringJoiner lines = new StringJoiner("\n");
        try (Rows rows = session.prepare("EXPLAIN " + sql).execute(List.of(), 0, new Cancellation())) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    lines.add(Values.format(batch.column(0), row));
                }
            }
        }
        return lines.toString();
    }
}
