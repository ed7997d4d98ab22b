package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.jdbc.connection.SluiceStatement;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each query here would run for hours. */
@Timeout(60)
class StoppingTest extends Folder {
    private static final String TRIPLES = " FROM numbers a, numbers b, numbers c WHERE a.n + b.n + c.n ";
    private static final String ENDLESS = "SELECT count(*)" + TRIPLES + "> 0";

    @BeforeEach
    void writeTable() throws IOException {
        writeNumbers(20_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ENDLESS,
                "SELECT a.n" + TRIPLES + "< 0",
                "SELECT a.n" + TRIPLES + "> 0 ORDER BY b.n - c.n LIMIT 5"
            })
    void cancelStopsAQueryAndLeavesTheStatementUsable(String sql) throws Exception {
        Statement statement = connection.createStatement();
        Future<String> outcome = start(statement, sql);
        statement.cancel();
        assertThat(outcome.get()).isEqualTo("57014");
        assertThat(read(statement.executeQuery("SELECT count(*) FROM numbers"))).containsExactly("20000");
    }

    @Test
    void closingTheConnectionStopsAQuery() throws Exception {
        Statement statement = connection.createStatement();
        Future<String> outcome = start(statement, ENDLESS);
        connection.close();
        assertThat(outcome.get()).isEqualTo("57014");
        assertThat(statement.isClosed()).isTrue();
        assertThat(state(connection::createStatement)).isEqualTo("08003");
    }

    @Test
    void aCancelledResultDoesNotSeemToHaveEnded() throws SQLException {
        ResultSet rows = firstRow("SELECT * FROM numbers");
        rows.getStatement().cancel();
        assertThat(List.of(state(rows::next), state(rows::next))).containsOnly("57014");
    }

    @Test
    void aTimeoutStopsASlowQueryButNotASlowReader() throws SQLException {
        Statement waiting = connection.createStatement();
        waiting.setQueryTimeout(1);
        ResultSet rows = waiting.executeQuery("SELECT * FROM numbers");
        Statement statement = connection.createStatement();
        statement.setQueryTimeout(1);
        assertThatThrownBy(() -> statement.executeQuery(ENDLESS)).isInstanceOf(SQLTimeoutException.class);
        assertThat(read(rows)).hasSize(20_000);
    }

    /** Returns once the query has read rows. The outcome is the SQLState with which it fails. */
    private static Future<String> start(Statement statement, String sql) throws Exception {
        FutureTask<String> outcome = new FutureTask<>(() -> state(() -> read(statement.executeQuery(sql))));
        new Thread(outcome).start();
        while (statement.unwrap(SluiceStatement.class).getRowsRead() <= 40_000 && !outcome.isDone()) {
            Thread.sleep(5);
        }
        return outcome;
    }
}
