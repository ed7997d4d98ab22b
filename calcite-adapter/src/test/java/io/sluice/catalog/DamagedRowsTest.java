package io.sluice.catalog;

import static io.sluice.catalog.Scans.lines;
import static io.sluice.catalog.Scans.open;
import static io.sluice.catalog.Scans.run;
import static io.sluice.catalog.Scans.scan;
import static io.sluice.catalog.Scans.select;
import static io.sluice.catalog.Scans.table;
import static io.sluice.catalog.Scans.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.catalog.Scans.Result;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedRowsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"chunkSize=16", "chunkSize=100", ""})
    void shortRowsArePaddedAndCounted(String chunks) {
        write(folder, "t.csv", lines("a,b,c", 1000, row -> row % 100 == 50 ? row + ",x" : row + ",x,1"));
        Result result = select(open(folder, chunks), "t", "a", "c");
        assertThat(result.rows()).hasSize(1000).contains("50|null", "51|1");
        assertThat(result.warnings())
                .containsExactly("t.csv: 10 short rows were padded with NULL (lines 52, 152, 252, 352, 452, ...)."
                        + " In the first, the row has 2 fields but the table has 3 columns: 50,x");
        assertThatThrownBy(() -> select(open(folder, chunks + "&strict=true"), "t"))
                .hasMessageContainingAll("t.csv, line 52", "t.strict=false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"chunkSize=16", ""})
    void extraFieldsFailOrAreSkippedOrCut(String chunks) {
        write(folder, "t.csv", lines("a,b", 100, row -> row % 40 == 30 ? row + ",x,y" : row + ",x"));
        assertThatThrownBy(() -> select(open(folder, chunks), "t"))
                .hasMessageContainingAll("t.csv, line 32", "30,x,y", "t.badRows=skip");
        Result skipped = select(open(folder, chunks + "&badRows=skip"), "t", "a");
        assertThat(skipped.rows()).hasSize(98).doesNotContain("30", "70");
        assertThat(skipped.warnings()).singleElement().asString().contains("2 bad rows were skipped (lines 32, 72)");
        Result cut = select(open(folder, chunks + "&t.badRows=truncate"), "t", "a", "b");
        assertThat(cut.rows()).hasSize(100).contains("30|x");
        assertThat(cut.warnings()).singleElement().asString().contains("2 long rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"chunkSize=16", ""})
    void misfitsOfDeclaredTypesAreBadRowsWhateverIsRead(String chunks) {
        write(folder, "t.csv", "name,price,n\na,1.5,1\nb,free,x\nc,2.125,3\nd,4,4\n");
        String declared = chunks + "&types=price:decimal(5,2),n:bigint";
        assertThatThrownBy(() -> select(open(folder, declared), "t", "name"))
                .hasMessageContainingAll("t.csv, line 3", "\"free\"", "price", "DECIMAL(5, 2)", "t.badRows=skip");
        Catalog skipping = open(folder, declared + "&badRows=skip");
        for (int time = 0; time < 2; time++) {
            assertThat(select(skipping, "t").rows()).hasSize(2);
            Result result = select(skipping, "t", "name", "price", "_line");
            assertThat(result.rows()).containsExactly("a|1.50|2", "d|4.00|5");
            assertThat(result.warnings()).singleElement().asString().contains("2 bad rows were skipped (lines 3, 4)");
        }
    }

    @Test
    void skippedLinesAreAWarningOrAnError() {
        write(folder, "t.csv", "Sales report\n\na,b\n1,2\n3,4\n");
        assertThat(select(open(folder, ""), "t", "a").warnings())
                .singleElement()
                .asString()
                .contains("Sales report");
        assertThatThrownBy(() -> select(open(folder, "strict=true"), "t", "a")).hasMessageContaining("Sales report");
        assertThat(select(open(folder, "strict=true&skipLines=2"), "t", "a").rows())
                .containsExactly("1", "3");
    }

    @Test
    void warningsUnderALimitDoNotDependOnReadingAhead() {
        write(folder, "t.csv", lines("a,b,c", 5000, row -> row % 10 == 9 ? row + ",x" : row + ",x,1"));
        Catalog catalog = open(folder, "chunkSize=64");
        Set<List<String>> seen = new HashSet<>();
        for (int time = 0; time < 30; time++) {
            Result result = run(catalog, snapshot -> scan(table(snapshot, "t"), 500, "a"));
            assertThat(result.rows()).hasSize(500);
            seen.add(result.warnings());
        }
        assertThat(seen).hasSize(1);
        assertThat(seen.iterator().next())
                .singleElement()
                .asString()
                .contains("50 short rows", "the part that was read");
    }

    @Test
    void onlyTheFirstOfManyDamagedFilesAreNamed() {
        for (int file = 10; file < 40; file++) {
            write(folder, file + ".csv", "a,b,c\n1,2,3\n1,2\n4,5,6\n");
        }
        List<String> warnings = select(open(folder, ""), "*", "a").warnings();
        assertThat(warnings).hasSize(21);
        assertThat(warnings.get(19)).startsWith("29.csv");
        assertThat(warnings.get(20)).startsWith("10 more files");
    }
}
