package io.sluice.exec.expression;

import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;

/** The base of tests that make one case of each term that they compare with DuckDB. */
abstract class DuckDbComparison {
    private static Oracle oracle;

    final Random random = new Random(11);

    @BeforeAll
    static void connect() throws SQLException {
        oracle = new Oracle();
    }

    @AfterAll
    static void disconnect() throws SQLException {
        oracle.close();
    }

    static Stream<DynamicTest> agree(Term... terms) {
        return Stream.of(terms).map(term -> DynamicTest.dynamicTest(term.sql(), () -> oracle.check(term)));
    }

    static Stream<DynamicTest> agree(List<Term> terms) {
        return agree(terms.toArray(Term[]::new));
    }

    static Stream<DynamicTest> agreeOrBothFail(Term... terms) {
        return Stream.of(terms).map(term -> DynamicTest.dynamicTest(term.sql(), () -> oracle.checkEachRow(term)));
    }
}
