package io.sluice.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.catalog.Runtimes;
import io.sluice.column.DataType;
import io.sluice.exec.expression.ScalarFunction;
import io.sluice.exec.task.Cancellation;
import io.sluice.plan.Plan;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.parse.StatementParser;
import io.sluice.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PreparationTest {
    @Test
    void planningSeesACancellation() {
        try (Session session = Session.open("../examples", Settings.parse("", new Properties()), Runtimes.SHARED)) {
            Cancellation cancellation = new Cancellation();
            Names names = session.names(cancellation);
            cancellation.cancel();
            assertThatThrownBy(() -> Plan.of(StatementParser.selectAll(List.of("missing")), names, List.of()))
                    .hasMessageContaining("cancelled");
        }
    }

    @Test
    void parametersHaveTypesEvenIfThePlanNeedsTheirValues() {
        try (Session session = Session.open("../examples", Settings.DEFAULT, Runtimes.SHARED)) {
            Query query = session.prepare(
                    "SELECT date_trunc(?, date), sum(coalesce(?, ?)) FROM orders WHERE now() > ? GROUP BY date_trunc(?, date) HAVING max(date) > ?");
            assertThat(query.parameterTypes()).containsSubsequence(DataType.TIMESTAMP_WITH_TIME_ZONE, DataType.DATE);
        }
    }

    @Test
    void theManualNamesEveryFunction() throws IOException {
        List<String> names = new ArrayList<>(AggregateOperator.names());
        Stream.of(ScalarFunction.Category.values()).map(Session::functionNames).forEach(names::addAll);
        String manual = Files.readString(Path.of("../docs/functions.md"));
        assertThat(names)
                .contains("SOUNDEX")
                .allMatch(name -> manual.contains("`" + name + "(") || manual.contains("`" + name + "`"));
    }
}
