package io.sluice.engine;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.exec.task.Cancellation;
import io.sluice.settings.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest {
    @Test
    void closesTheResultsThatNobodyElseDid() {
        Rows rows;
        try (Session session = Session.open("../examples", Settings.DEFAULT)) {
            rows = session.prepare("SELECT * FROM orders").execute(List.of(), 0, new Cancellation());
        }
        assertThatThrownBy(rows::next).hasMessageContaining("closed");
    }
}
