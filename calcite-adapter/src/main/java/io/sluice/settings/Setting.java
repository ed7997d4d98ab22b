package io.sluice.settings;

import java.util.List;

/** Every setting. URL parsing, {@code getPropertyInfo}, {@code --help} and the reference page all come from here. */
public enum Setting {
    SEPARATOR(
            table("separator", "auto", Form.SEPARATOR),
            "What stands between fields: one or more characters, or tab or space."),
    QUOTE(table("quote", "auto", Form.MARK).alias("quotechar"), "The character around quoted fields, or none."),
    ESCAPE(
            table("escape", "auto", Form.MARK),
            "The character that makes a quote inside quotes literal, or none. Doubled quotes work either way."),
    HEADER(table("header", "auto", "true", "false"), "Whether the first row holds the column names."),
    HEADER_ROWS(table("headerRows", "auto", Form.COUNT), "How many rows are joined to make the column names."),
    SKIP_LINES(
            table("skipLines", "auto", Form.COUNT).alias("skipLeadingLines"),
            "How many lines at the top of the file to leave out."),
    SKIP_FOOTER(table("skipFooter", "auto", Form.COUNT), "How many lines at the end of the file to leave out."),
    COMMENT(table("comment", "auto", Form.MARK), "The character that starts a comment line, or none."),
    TRIM(
            table("trim", "auto", "true", "false").alias("trimValues"),
            "Whether to drop the spaces around unquoted text."),
    CHARSET(
            table("charset", "auto", Form.CHARSET),
            "The encoding of files, such as windows-1252. Without it they are UTF-8, or what a byte order mark says."),
    NULLS(table("nulls", "auto", Form.LIST), "More spellings of NULL, with commas between them."),
    DATE_FORMAT(table("dateFormat", "auto", Form.PATTERN), "The pattern of dates, such as dd/MM/yyyy."),
    TIME_FORMAT(table("timeFormat", "auto", Form.PATTERN), "The pattern of times, such as HH.mm."),
    TIMESTAMP_FORMAT(
            table("timestampFormat", "auto", Form.PATTERN), "The pattern of timestamps, such as dd/MM/yyyy HH:mm."),
    DECIMAL_SEPARATOR(table("decimalSeparator", "auto", ".", ","), "The character before the fraction of a number."),
    LOCALE(
            table("locale", "auto", Form.LOCALE),
            "The language of month names and the likely decimal separator, such as de_AT."),
    TYPES(
            table("types", "auto", Form.TYPES_BY_COLUMN),
            "text to read every column as it is spelled, or the types of single columns:"
                    + " zip:text,amount:decimal(12,2)."),
    BAD_ROWS(
            table("badRows", "error", "skip", "truncate"),
            "What to do with a row that has extra fields, a broken quote or a value that its declared type cannot"
                    + " hold."),
    STRICT(table("strict", "false", "true"), "Whether a warning about skipped, short or bad rows is an error."),
    THREADS(
            table("threads", "auto", Form.COUNT),
            "The most threads for one query. By default, one for each processor."),
    MEMORY(
            connection("memory", "auto", Form.SIZE),
            "The memory that queries may hold before they spill to disk, such as 512MB. By default, 40% of the heap."),
    CACHE(
            table("cache", "auto", Form.SIZE_OR_OFF),
            "The memory for parsed columns that later queries reuse, or off. By default, half of the memory setting."),
    CHUNK_SIZE(
            connection("chunkSize", "auto", Form.CHUNK_SIZE),
            "The bytes that a thread reads at a time. Results do not depend on it; tests make it tiny."),

    QUOTE_STYLE(table("quoteStyle", "auto", "SQL", "C").fromCsvJdbc(), "C makes the backslash the escape character."),
    LEADING_COMMENT(
            table("commentChar", "auto", Form.MARK).fromCsvJdbc(),
            "The character that starts a comment line, but only above the header."),
    SUPPRESS_HEADERS(table("suppressHeaders", "auto", "true", "false").fromCsvJdbc(), "The opposite of header."),
    HEADER_LINE(
            table("headerline", "auto", Form.TEXT).fromCsvJdbc(), "The column names, with the separator between them."),
    DEFECTIVE_HEADERS(
            table("defectiveHeaders", "true", "false").fromCsvJdbc(),
            "Has no effect: blank and repeated names are always replaced."),
    TRIM_HEADERS(table("trimHeaders", "true", "false").fromCsvJdbc(), "Has no effect: names are always trimmed."),
    SKIP_DATA_LINES(
            table("skipLeadingDataLines", "0", Form.COUNT).fromCsvJdbc(),
            "How many lines after the header to leave out."),
    IGNORE_BAD_LINES(
            table("ignoreNonParseableLines", "false", "true").fromCsvJdbc(), "true is the same as badRows=skip."),
    COLUMN_TYPES(
            table("columnTypes", "auto", Form.TYPES_BY_POSITION).fromCsvJdbc(),
            "The types of the columns in order, such as Int,String,Date. The last one repeats."),
    TIME_ZONE(
            table("timeZoneName", "auto", Form.ZONE).fromCsvJdbc(),
            "The zone of timestamps that have no offset, such as Europe/Vienna. They become TIMESTAMP WITH TIME ZONE."),
    USE_DATE_TIME_FORMATTER(
            table("useDateTimeFormatter", "true", "false").fromCsvJdbc(),
            "Has no effect: patterns are those of java.time, and dd/mm/yyyy and YYYY-MM-DD work too."),
    FILE_EXTENSION(
            connection("fileExtension", "auto", Form.TEXT).fromCsvJdbc(),
            "The one extension that makes a file a table, such as .dat."),
    INDEXED_FILES(
            connection("indexedFiles", "false", "true").fromCsvJdbc(),
            "Whether files named by a table and a fileTailPattern form one table."),
    FILE_TAIL_PATTERN(
            connection("fileTailPattern", "auto", Form.REGULAR_EXPRESSION).fromCsvJdbc(),
            "A regular expression for what follows the table's name. Its groups become columns."),
    FILE_TAIL_PARTS(
            connection("fileTailParts", "auto", Form.LIST).fromCsvJdbc(),
            "The names of the columns that fileTailPattern makes, with commas between them."),
    FILE_TAIL_PREPEND(
            connection("fileTailPrepend", "false", "true").fromCsvJdbc(),
            "Whether the columns that fileTailPattern makes come first.");

    /** The value that lets Sluice detect or choose a setting. */
    public static final String AUTO = "auto";

    @SuppressWarnings("ImmutableEnumChecker")
    private final Declaration declaration;

    private final String description;

    private record Declaration(
            String key,
            List<String> aliases,
            List<String> choices,
            String defaultValue,
            Form form,
            boolean perTable,
            boolean csvJdbc) {
        Declaration alias(String alias) {
            return new Declaration(key, List.of(alias), choices, defaultValue, form, perTable, csvJdbc);
        }

        Declaration fromCsvJdbc() {
            return new Declaration(key, aliases, choices, defaultValue, form, perTable, true);
        }

        Declaration forConnection() {
            return new Declaration(key, aliases, choices, defaultValue, form, false, csvJdbc);
        }
    }

    Setting(Declaration declaration, String description) {
        this.declaration = declaration;
        this.description = description;
    }

    /** The name in a URL or in properties, where any letter case will do. */
    public String key() {
        return declaration.key;
    }

    /** CsvJdbc's names for the same setting. */
    public List<String> aliases() {
        return declaration.aliases;
    }

    public String description() {
        return description;
    }

    /** The value that is in force when none is given. Giving it changes nothing. */
    public String defaultValue() {
        return declaration.defaultValue;
    }

    /** The allowed values, or an empty list if the setting is not a choice. */
    public List<String> choices() {
        return declaration.choices;
    }

    /** Whether {@code TABLE.key} sets it for one table. */
    public boolean isPerTable() {
        return declaration.perTable;
    }

    /** Whether it is only there for people who come from CsvJdbc, so that a short help text can leave it out. */
    public boolean isFromCsvJdbc() {
        return declaration.csvJdbc;
    }

    /** Throws an {@link IllegalArgumentException} that says what was expected, unless the value is well formed. */
    void check(String value) {
        declaration.form.parse(value, declaration.choices);
    }

    private static Declaration table(String key, String defaultValue, Form form) {
        return new Declaration(key, List.of(), List.of(), defaultValue, form, true, false);
    }

    /** Declares a per-table setting that has a fixed list of values, of which the first is the default. */
    private static Declaration table(String key, String... choices) {
        List<String> all = List.of(choices);
        return new Declaration(key, List.of(), all, choices[0], Form.CHOICE, true, false);
    }

    private static Declaration connection(String key, String defaultValue, Form form) {
        return table(key, defaultValue, form).forConnection();
    }

    private static Declaration connection(String key, String... choices) {
        return table(key, choices).forConnection();
    }
}
