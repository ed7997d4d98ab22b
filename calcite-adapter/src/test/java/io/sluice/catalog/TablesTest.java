package io.sluice.catalog;

import static io.sluice.catalog.Scans.describe;
import static io.sluice.catalog.Scans.lines;
import static io.sluice.catalog.Scans.open;
import static io.sluice.catalog.Scans.run;
import static io.sluice.catalog.Scans.scanWhere;
import static io.sluice.catalog.Scans.select;
import static io.sluice.catalog.Scans.table;
import static io.sluice.catalog.Scans.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.catalog.store.Listing;
import io.sluice.catalog.store.Location;
import io.sluice.catalog.store.Store;
import io.sluice.catalog.store.Walker;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.streaming.Limit;
import io.sluice.settings.Settings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
    @TempDir
    Path folder;

    @Test
    void filesAreTablesAndFoldersAreSchemas() {
        for (String name :
                "sales.csv,sales.txt,Q1 [final].v2.TSV,a.psv,.hidden.csv,~$a.csv,x.md,old/b.tab".split(",", -1)) {
            write(folder, name, "n\n1\n");
        }
        Snapshot snapshot = open(folder, "").snapshot();
        assertThat(snapshot.schemas()).containsExactly("old", "public", "sluice");
        assertThat(snapshot.tables("PUBLIC")).containsExactly("a", "Q1 [final].v2", "sales", "sales.txt");
        assertThat(snapshot.tables("OLD")).containsExactly("b");
        assertThat(snapshot.table("public", "q1 [FINAL].v2").name()).isEqualTo("Q1 [final].v2");
        assertThat(snapshot.table("public", "OLD/B.TAB").name()).isEqualTo("old/b.tab");
        assertThat(snapshot.table("public", "sale")).isNull();
        assertThat(snapshot.table("nowhere", "sales")).isNull();
        assertThat(select(open(folder, ""), "SALES", "_file").rows()).containsExactly("sales.csv");
    }

    @Test
    void aListingOfOneTableLooksAtNoOtherFile() {
        IntStream.range(10, 30).forEach(number -> write(folder, "t" + number + ".csv", "n\n1\n"));
        write(folder, "old/t17.csv", "n\n1\n");
        Location location = Location.of(folder.toString(), InstantSource.system());
        Store disk = location.store();
        List<String> lookedAt = new ArrayList<>();
        Store watched = new Store() {
            @Override
            public Listing list(String path) {
                return disk.list(path);
            }

            @Override
            public Store.Entry entry(String path) {
                lookedAt.add(path);
                return disk.entry(path);
            }
        };
        TableFinder finder = new TableFinder(
                location, watched, new FileNames(Settings.DEFAULT), new Walker(() -> Runtimes.newExecution(1, 0)));
        assertThat(finder.schemaFolders("public"::startsWith)).isEmpty();
        assertThat(finder.tables("", "t17"::startsWith)).containsExactly("t17");
        assertThat(lookedAt).containsExactly("t17.csv");
    }

    @Test
    @DisabledOnOs({OS.WINDOWS, OS.MAC})
    void exactSpellingWinsAndNoOtherIsGuessed() {
        write(folder, "Sales.csv", "n\n1\n");
        write(folder, "sales.csv", "n\n2\n");
        Catalog catalog = open(folder, "");
        assertThat(select(catalog, "Sales", "n").rows()).containsExactly("1");
        assertThat(select(catalog, "sales", "n").rows()).containsExactly("2");
        assertThatThrownBy(() -> select(catalog, "SALES", "n")).hasMessageContaining("Sales or sales");
    }

    @Test
    void newChangedAndDeletedFilesShowAtTheNextStatement() throws IOException {
        Catalog catalog = open(folder, "");
        assertThat(catalog.snapshot().tables("public")).isEmpty();
        Path file = write(folder, "t.csv", "n\n1\n");
        Object identity = table(catalog.snapshot(), "t").identity();
        write(folder, "t.csv", "n\n2\n");
        assertThat(select(catalog, "t", "n").rows()).containsExactly("2");
        assertThat(table(catalog.snapshot(), "t").identity()).isEqualTo(identity);
        write(folder, "t.csv", "n\nx\n");
        assertThat(table(catalog.snapshot(), "t").identity()).isNotEqualTo(identity);
        Files.delete(file);
        assertThat(table(catalog.snapshot(), "t")).isNull();
    }

    @Test
    void aLargeTreeKeepsTheOrderOfItsPaths() {
        List<String> keys =
                IntStream.range(1000, 1300).mapToObj(String::valueOf).toList();
        keys.forEach(key -> write(folder, "tree/key=" + key + "/part.csv", "id\n" + key + "\n"));
        Catalog catalog = open(folder, "threads=4");

        assertThat(select(catalog, "tree", "id").rows()).isEqualTo(keys);
        assertThat(select(catalog, "tree/*/*.csv", "id").rows()).isEqualTo(keys);
    }

    @Test
    void filesOfDifferentCurrenciesAreNotAddedUp() {
        write(folder, "a1.csv", "id,amount\n1,$10.00\n");
        write(folder, "a2.csv", "id,amount\n2,$5.50\n");
        write(folder, "b1.csv", "id,amount\n3,¥1000\n");
        Catalog catalog = open(folder, "");

        assertThat(select(catalog, "a*.csv", "amount").rows()).containsExactly("10.00", "5.50");
        assertThat(select(catalog, "*.csv", "amount").rows()).containsExactly("$10.00", "$5.50", "¥1000");
        assertThat(table(catalog.snapshot(), "*.csv").columns().get(1).doubt().explanation())
                .contains("\"¥1000\" (b1.csv, line 2)", "currency");
    }

    @Test
    void aValueOfADeclaredTypeThatReadsInTwoWaysIsCalledSo() {
        write(folder, "t.csv", "amount;day\n1.250;03/04/2024\n");

        assertThatThrownBy(() -> select(open(folder, "types=amount:double"), "t", "amount"))
                .hasMessageContainingAll("1.250", "decimal point and a decimal comma", "decimalSeparator");
        assertThatThrownBy(() -> select(open(folder, "types=day:date"), "t", "day"))
                .hasMessageContainingAll("03/04/2024", "order of its day", "dateFormat");
    }

    @Test
    void aGlobMatchesColumnsByNameAndWidensTypes() {
        write(folder, "logs/2024-01.csv", "id,amount\n1,10\n");
        write(folder, "logs/2024-02.csv", "AMOUNT;id;note\n2.5;2;new\n");
        write(folder, "logs/2024-03.csv", "");
        write(folder, "logs/2025-01.csv", "id,amount\n3,x\n");
        Catalog catalog = open(folder, "");
        assertThat(describe(table(catalog.snapshot(), "logs/2024-*.csv")))
                .hasSize(3)
                .contains("id BIGINT", "note VARCHAR");
        assertThat(select(catalog, "logs/2024-*.csv", "id", "amount", "note", "_file", "_line")
                        .rows())
                .containsExactly("1|10.0|null|logs/2024-01.csv|2", "2|2.5|new|logs/2024-02.csv|2");
        assertThat(select(catalog, "**/202{4,5}-0[!2-9].csv", "amount").rows()).containsExactly("10", "x");
        assertThat(select(catalog, "logs", "id").rows()).containsExactly("1", "2", "3");
        assertThat(table(catalog.snapshot(), "logs/2023-*.csv")).isNull();
    }

    @Test
    void aFileThatLeavesAReadingOpenFollowsTheOthers() {
        write(folder, "a.tsv", "day\tsum\n03/04/2024\t1.200\n");
        write(folder, "b.tsv", "day\tsum\n13/04/2024\t1.200,50\n");
        write(folder, "c.tsv", "day\tsum\n04/14/2024\t2.5\n");
        write(folder, "d.psv", "day|sum\n15/04/2024|1.200,50\n");
        Catalog catalog = open(folder, "");
        assertThat(select(catalog, "[ab].tsv", "day", "sum").rows())
                .containsExactly("2024-04-03|1200.00", "2024-04-13|1200.50");
        assertThat(select(catalog, "[ac].tsv", "day", "sum").rows())
                .containsExactly("2024-03-04|1.200", "2024-04-14|2.500");
        assertThat(select(catalog, "*.tsv", "day").rows()).startsWith("03/04/2024");
        assertThat(select(catalog, "[ad].*", "day", "sum").rows()).startsWith("03/04/2024|1.200");
        assertThat(select(catalog, "a", "day", "sum").rows()).containsExactly("03/04/2024|1.200");
    }

    @Test
    void aLargeFileFollowsTheOthersOnlyIfNoneOfItsRowsObjects() {
        write(folder, "a.csv", lines("day,n", 100_000, row -> (row == 50_021 ? "04/13/2024," : "03/04/2024,") + row));
        write(folder, "b.csv", "day,n\n13/04/2024,0\n");
        assertThat(select(open(folder, ""), "*.csv", "day").rows())
                .startsWith("2024-03-04")
                .endsWith("2024-04-13");
    }

    @Test
    void keyFoldersAreColumnsAndSpareTheOtherFiles() {
        write(folder, "events/year=2023/city=S%C3%A3o Paulo/part.csv", "n\n1\n");
        write(folder, "events/year=2024/city=__HIVE_DEFAULT_PARTITION__/part.csv", "n\n2\n");
        write(folder, "events/year=2024/_SUCCESS", "");
        Catalog catalog = open(folder, "");
        assertThat(catalog.snapshot().tables("public")).containsExactly("events");
        assertThat(catalog.snapshot().schemas()).doesNotContain("events");
        assertThat(describe(table(catalog.snapshot(), "events")))
                .containsExactly("n BIGINT", "year BIGINT", "city VARCHAR");
        assertThat(select(catalog, "events", "n", "year", "city").rows())
                .containsExactly("1|2023|São Paulo", "2|2024|null");
        assertThat(open(folder.resolve("events"), "").snapshot().tables("public"))
                .containsExactly("events");

        write(folder, "events/year=2025/broken.csv.gz", "not gzip");
        assertThatThrownBy(() -> select(catalog, "events", "n")).hasMessageContaining("broken.csv.gz");
        assertThat(run(catalog, snapshot -> scanWhere(table(snapshot, "events"), 2024L, Limit.ALL, "year", "n"))
                        .rows())
                .containsExactly("2");
        assertThat(scanWhere(table(catalog.snapshot(), "events"), 2024L, 5, "year", "n")
                        .describe())
                .contains("Scan events", "columns=[n]", "filter=", "2024", "limit=5", "files=1/3");
    }

    @Test
    void aFilesOwnColumnKeepsItsName() {
        write(folder, "t/year=2024/a.csv", "year,_file\n1999,mine\n");
        assertThat(select(open(folder, ""), "t", "year", "_year", "_file", "__file")
                        .rows())
                .containsExactly("1999|2024|mine|t/year=2024/a.csv");
    }

    @Test
    void manyFilesOfAllSizesComeInOrder() {
        for (int file = 0; file < 60; file++) {
            int first = 1000 * file;
            write(folder, "p%02d.csv".formatted(file), lines("n,s", file % 7 * 30, row -> first + row + ",\"a\nb\""));
        }
        assertThat(select(open(folder, "chunkSize=200"), "*.csv", "n", "_line").rows())
                .containsExactlyElementsOf(IntStream.range(0, 60)
                        .boxed()
                        .flatMap(file -> IntStream.range(0, file % 7 * 30)
                                .mapToObj(row -> 1000 * file + row + "|" + (2 + 2 * row)))
                        .toList());
    }

    @Test
    void thePathMayBeOneFileOrAGlob() {
        Path file = write(folder, "[x]/logs/a.dat", "n\n1\n");
        write(folder, "[x]/logs/b.dat", "n\n2\n");
        write(folder, "[x]/logs/c.csv", "n\n3\n");
        Catalog one = open(file, "");
        assertThat(one.snapshot().tables("public")).containsExactly("a");
        assertThat(table(one.snapshot(), "c")).isNull();
        assertThat(select(one, "*", "n").rows()).containsExactly("1");

        Catalog some = open(file.getParent() + "/*.dat", "");
        assertThat(some.snapshot().tables("public")).containsExactly("a", "b", "logs");
        assertThat(select(some, "logs", "n").rows()).containsExactly("1", "2");
        assertThat(table(some.snapshot(), "c.csv")).isNull();
    }

    @Test
    void aMissingPathCannotConnect() {
        Path broken = write(folder, "broken.zip", "no archive");
        for (Object path : new Object[] {folder.resolve("no"), folder + "/*.csv", "classpath:no", "", broken}) {
            assertThatThrownBy(() -> open(path, ""))
                    .isInstanceOfSatisfying(
                            SluiceException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.CANNOT_CONNECT))
                    .hasMessageContaining(path.toString());
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noNameLeadsOutOfThePath() throws IOException {
        Path outside = write(folder, "outside/secret.csv", "n\n1\n");
        Path inside = write(folder, "data/open.csv", "n\n2\n");
        Path data = inside.getParent();
        Files.createSymbolicLink(data.resolve("out.csv"), outside);
        Files.createSymbolicLink(data.resolve("away"), outside.getParent());
        Files.createSymbolicLink(data.resolve("alias.csv"), inside);
        Files.createSymbolicLink(data.resolve("again"), data);
        Catalog catalog = open(data, "");
        Snapshot snapshot = catalog.snapshot();
        for (String name : new String[] {
            "../outside/secret.csv",
            outside.toString(),
            "../*/*.csv",
            "out",
            "out.csv",
            "away/secret",
            "away/*",
            "..",
            ""
        }) {
            assertThat(snapshot.table("public", name)).as(name).isNull();
        }
        assertThat(snapshot.findSchema("away")).isNull();
        assertThat(snapshot.findSchema("..")).isNull();
        assertThat(snapshot.tables("public")).containsExactly("alias", "open");
        assertThat(select(catalog, "**", "_file").rows()).containsExactly("alias.csv", "open.csv");
    }

    @Test
    void settingsComeFromTheUrlAndFromBesideTheData() {
        write(folder, "sluice.properties", "\uFEFFthreads=3\ntypes=text\nb.types=n:double\n");
        write(folder, "sub/sluice.properties", "types=auto\n");
        for (String name : new String[] {"a.csv", "b.csv", "c.csv", "sub/d.csv"}) {
            write(folder, name, "n\n1\n");
        }
        Catalog catalog = open(folder, "C.types=n:decimal(5,2)");
        assertThat(catalog.settings().threads()).isEqualTo(3);
        assertThat(describe(table(catalog.snapshot(), "a"))).containsExactly("n VARCHAR");
        assertThat(describe(table(catalog.snapshot(), "b"))).containsExactly("n DOUBLE");
        assertThat(describe(table(catalog.snapshot(), "c"))).containsExactly("n DECIMAL(5, 2)");
        assertThat(describe(catalog.snapshot().table("sub", "d"))).containsExactly("n BIGINT");
        assertThatThrownBy(() -> select(open(folder, "a.types=m:text"), "a", "n"))
                .hasMessageContaining("names a column m");
        write(folder, "sub/sluice.properties", "seperator=;\n");
        assertThatThrownBy(() -> select(catalog, "sub/d", "n"))
                .hasMessageContaining("sub/sluice.properties. Did you mean separator?");
        assertThat(select(catalog, "a", "n").rows()).containsExactly("1");
    }

    @Test
    void csvJdbcSettingsKeepTheirMeaning() {
        write(folder, "sales-001-20240105.dat", "7#1.5#05.01.2024\n");
        write(folder, "sales-002-20240106.dat", "8#2.25#06.01.2024\n");
        write(folder, "other.csv", "n\n1\n");
        Catalog catalog = open(
                folder,
                "fileExtension=.dat&separator=#&suppressHeaders=true&headerline.sales=id#price#day&indexedFiles=true"
                        + "&fileTailPattern=-(\\d+)-(\\d+)&fileTailParts=batch,stamp&fileTailPrepend=true"
                        + "&columnTypes=Int,BigDecimal,Date&dateFormat=dd.mm.yyyy");
        assertThat(catalog.snapshot().tables("public")).containsExactly("sales");
        assertThat(describe(table(catalog.snapshot(), "sales")).get(0)).isEqualTo("batch VARCHAR");
        assertThat(select(catalog, "sales", "batch", "id", "price", "day").rows())
                .containsExactly("001|7|1.50|2024-01-05", "002|8|2.25|2024-01-06");
    }

    @Test
    void aTimeZoneHoldsForDeclaredAndForWidenedColumns() {
        write(folder, "a.csv", "at\n2024-01-15 10:00:00\n");
        write(folder, "b.csv", "at\n2024-07-15\n");
        for (String types : List.of("", "&columnTypes=Timestamp")) {
            assertThat(select(open(folder, "timeZoneName=America/New_York" + types), "*.csv", "at")
                            .rows())
                    .containsExactly("2024-01-15 15:00:00+00:00", "2024-07-15 04:00:00+00:00");
        }
    }

    @Test
    void systemTablesTellWhatWasDetected() {
        write(folder, "a.csv", "Report\n\nid;score\n1;5\n2;6\n3;missing\n4;7;8\n5\n");
        write(folder, "b.csv.gz", "not gzip");
        Catalog catalog = open(folder, "a.nulls=-");
        assertThat(select(catalog, "sluice.files", "table_name", "separator", "header_line", "settings")
                        .rows())
                .containsExactly("a|;|3|nulls=-", "b|null|null|");
        Scans.Result columns = select(catalog, "sluice.columns", "column_name", "data_type", "text_value", "text_line");
        assertThat(columns.rows()).containsExactly("id|BIGINT|null|null", "score|VARCHAR|missing|6");
        assertThat(columns.warnings()).singleElement().asString().contains("b.csv.gz");
        Scans.Result bad = run(
                catalog,
                snapshot -> scanWhere(table(snapshot, "sluice.bad_rows"), "a", 9, "table_name", "line", "excerpt"));
        assertThat(bad.rows()).containsExactly("7|4;7;8", "8|5");
        assertThat(bad.warnings()).isEmpty();
        assertThat(table(catalog.snapshot(), "a").columns().get(1).doubt().explanation())
                .contains("score", "\"missing\"", "a.csv, line 6", "a.nulls=missing", "TRY_CAST");
    }

    @Test
    void estimatesComeFromTheFiles() {
        write(folder, "t.csv", lines("id,kind", 1000, row -> row + "," + row % 4));
        Table table = table(open(folder, "").snapshot(), "t");
        assertThat(table.rowEstimate()).isEqualTo(1000);
        assertThat(table.statistics(0).distinct()).isBetween(500.0, 1000.0);
        assertThat(table.statistics(1).distinct()).isEqualTo(4);
        assertThat(table.statistics(1).max()).isEqualTo(3);
    }

    @Test
    void aDoubtNamesTheSettingThatMendsTheWholeTable() {
        write(folder, "units.csv", "speed\nfast\n1\n2\n");
        write(folder, "codes.csv", "zip,n\n00731,1\n48210,2\n");
        write(folder, "day1.csv", "day\n2024-01-25\n");
        write(folder, "day2.csv", "day\n03/02/2024\n");
        Snapshot snapshot = open(folder, "").snapshot();
        assertThat(table(snapshot, "units").columns().get(0).doubt().explanation())
                .contains("units.nulls=fast", "units.headerRows=2");
        assertThat(table(snapshot, "day*").columns().get(0).doubt().explanation())
                .contains("day2.csv, line 2", "Set dateFormat");
        Column.Doubt codes = table(snapshot, "codes").columns().get(0).doubt();
        assertThat(codes.explanation()).contains("00731", "codes.types");
        assertThat(codes.misleads()).isFalse();
    }

    @Test
    void messagesCountTheRowsOfATallHeader() {
        write(folder, "survey.csv", "a,b\n\"Your\nage\",Score\nqid-a,qid-b\n31,5\n44,4\n50,3\n");
        write(folder, "joined.csv", "id,n\n1,2\n2,3\nid,n\n3,4\n");
        assertThat(select(open(folder, ""), "survey", "a").warnings())
                .singleElement()
                .asString()
                .contains("survey.headerRows=3", "survey.skipLeadingDataLines=3");
        assertThat(select(open(folder, "skipLeadingDataLines=3"), "survey", "a").rows())
                .containsExactly("31", "44", "50");
        Snapshot snapshot = open(folder, "survey.headerRows=2").snapshot();
        assertThat(table(snapshot, "survey").columns().get(0).doubt().explanation())
                .contains("survey.headerRows=3");
        assertThat(table(snapshot, "joined").columns().get(0).doubt().explanation())
                .contains("repeats the header");
    }

    @Test
    void aFileOfAnotherFormatIsCalledByItsName() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("book.csv")))) {
            zip.putNextEntry(new ZipEntry("xl/workbook.xml"));
        }
        new GZIPOutputStream(Files.newOutputStream(folder.resolve("packed.csv"))).close();
        Catalog catalog = open(folder, "charset=ISO-8859-1");
        assertThatThrownBy(() -> select(catalog, "book", "n"))
                .hasMessageContaining("book.csv is not text but a workbook");
        assertThatThrownBy(() -> select(catalog, "packed", "n")).hasMessageContaining("Add .gz to its name");
    }

    @Test
    void csvJdbcsCommentsEndAtTheHeader() {
        write(folder, "t.csv", "#note\n\n#more,notes\nref,n\n#41,6\n");
        assertThat(select(open(folder, "commentChar=#"), "t", "ref", "n").rows())
                .containsExactly("#41|6");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesThatTheLocaleCannotSpellAreRead() throws IOException {
        for (String bytes : List.of("caf%C3%A9.csv", "l%E8.csv", "l%E9.csv", "d%E9/plain.csv")) {
            Path file = Path.of(URI.create(folder.toUri() + bytes));
            Files.createDirectories(file.getParent());
            Files.writeString(file, "n\n1\n");
        }
        assertThat(select(open(folder, ""), "**/*.csv", "_file", "n").rows())
                .containsExactly("café.csv|1", "d%E9/plain.csv|1", "l%E8.csv|1", "l%E9.csv|1");
    }

    @Test
    void aSettingForAMisspeltTableIsRefused() {
        for (String name : List.of("sales.csv", "sales2023.csv", "old/scales.csv")) {
            write(folder, name, "n\n1\n");
        }
        assertThatThrownBy(() -> open(folder, "slaes.nulls=1")).hasMessageContaining("Did you mean sales?");
        Catalog catalog = open(folder, "SALES.nulls=1&sales2024.nulls=2&scales.nulls=3&returns.nulls=4");
        assertThat(select(catalog, "sales", "n").rows()).containsExactly("null");
    }
}
