package io.sluice.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.catalog.Runtimes;
import io.sluice.catalog.SluiceRuntime;
import io.sluice.column.Values;
import io.sluice.exec.task.Cancellation;
import io.sluice.settings.Settings;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest {
    @Test
    void nowComesFromTheClockOfTheRuntime() {
        SluiceRuntime runtime = new SluiceRuntime(1, InstantSource.fixed(Instant.ofEpochSecond(1_000_000_000)));
        try (Session session = Session.open("../examples", Settings.DEFAULT, runtime);
                Rows rows = session.prepare("SELECT CAST(extract(EPOCH FROM now()) AS BIGINT)")
                        .execute(List.of(), 0, new Cancellation())) {
            assertThat(Values.format(rows.next().column(0), 0)).isEqualTo("1000000000");
        }
    }

    @Test
    void keepsTheStatementsThatWereUsedLast() {
        try (Session session = Session.open("../examples", Settings.DEFAULT, Runtimes.SHARED)) {
            Query once = session.prepare("SELECT 'once'");
            Query often = session.prepare("SELECT 'often'");
            for (int other = 0; other < 200; other++) {
                session.prepare("SELECT " + other);
                assertThat(session.prepare("SELECT 'often'")).isSameAs(often);
            }
            assertThat(session.prepare("SELECT 'once'")).isNotSameAs(once);
        }
    }

    @Test
    void closesTheResultsThatNobodyElseDid() {
        Rows rows;
        try (Session session = Session.open("../examples", Settings.DEFAULT, Runtimes.SHARED)) {
            rows = session.prepare("SELECT * FROM orders").execute(List.of(), 0, new Cancellation());
        }
        assertThatThrownBy(rows::next).hasMessageContaining("closed");
    }
}
