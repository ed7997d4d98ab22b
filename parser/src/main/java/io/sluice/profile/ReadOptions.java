package io.sluice.profile;

import io.sluice.column.DataType;
import io.sluice.scan.BadRows;
import io.sluice.scan.Dialect;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings for reading one file. An option that is null is detected. The {@link Builder} explains each. */
public record ReadOptions(
        @Nullable String separator,
        @Nullable Integer quote,
        @Nullable Integer escape,
        @Nullable Integer comment,
        int leadingComment,
        @Nullable Boolean trim,
        @Nullable Boolean header,
        @Nullable Integer headerRows,
        @Nullable String headerLine,
        @Nullable Integer skipLines,
        int skipDataLines,
        @Nullable Integer skipFooter,
        @Nullable Charset charset,
        List<String> nulls,
        @Nullable String dateFormat,
        @Nullable String timeFormat,
        @Nullable String timestampFormat,
        @Nullable Character decimalSeparator,
        @Nullable Locale locale,
        @Nullable ZoneId zone,
        Map<String, DataType> typesByName,
        List<DataType> typesByPosition,
        BadRows badRows) {
    public static final ReadOptions DETECT = builder().build();

    public static Builder builder() {
        return new Builder();
    }

    /** Written by hand, because a new JVM takes as long to link the generated method as to profile a small file. */
    @Override
    public int hashCode() {
        return Objects.hash(separator, charset, typesByName);
    }

    /** Collects options. Null leaves one to be detected. */
    public static final class Builder {
        private @Nullable String separator;
        private @Nullable Integer quote;
        private @Nullable Integer escape;
        private @Nullable Integer comment;
        private int leadingComment = Dialect.NONE;
        private @Nullable Boolean trim;
        private @Nullable Boolean header;
        private @Nullable Integer headerRows;
        private @Nullable String headerLine;
        private @Nullable Integer skipLines;
        private int skipDataLines;
        private @Nullable Integer skipFooter;
        private @Nullable Charset charset;
        private List<String> nulls = List.of();
        private @Nullable String dateFormat;
        private @Nullable String timeFormat;
        private @Nullable String timestampFormat;
        private @Nullable Character decimalSeparator;
        private @Nullable Locale locale;
        private @Nullable ZoneId zone;
        private Map<String, DataType> typesByName = Map.of();
        private List<DataType> typesByPosition = List.of();
        private BadRows badRows = BadRows.ERROR;

        private Builder() {}

        public Builder separator(@Nullable String separator) {
            this.separator = separator;
            return this;
        }

        /** Sets the quote. Like the escape and the comment, it is an ASCII character or {@link Dialect#NONE}. */
        public Builder quote(@Nullable Integer quote) {
            this.quote = quote;
            return this;
        }

        public Builder escape(@Nullable Integer escape) {
            this.escape = escape;
            return this;
        }

        public Builder comment(@Nullable Integer comment) {
            this.comment = comment;
            return this;
        }

        /** Sets a character that starts a comment above the header only. Below the header it is data. */
        public Builder leadingComment(int leadingComment) {
            this.leadingComment = leadingComment;
            return this;
        }

        /** True drops the spaces around all unquoted fields; false keeps even those that look like layout. */
        public Builder trim(@Nullable Boolean trim) {
            this.trim = trim;
            return this;
        }

        public Builder header(@Nullable Boolean header) {
            this.header = header;
            return this;
        }

        /** How many rows are joined into the names; 0 for no header. */
        public Builder headerRows(@Nullable Integer headerRows) {
            this.headerRows = headerRows;
            return this;
        }

        /** The column names, joined by the file's separator. They replace those of a header, if there is one. */
        public Builder headerLine(@Nullable String headerLine) {
            this.headerLine = headerLine;
            return this;
        }

        /** The physical lines above the header. If set, no title is looked for. */
        public Builder skipLines(@Nullable Integer skipLines) {
            this.skipLines = skipLines;
            return this;
        }

        /** The physical lines to skip after the header. */
        public Builder skipDataLines(int skipDataLines) {
            this.skipDataLines = skipDataLines;
            return this;
        }

        /** The lines to skip at the end, blank ones not counted. If set, no footer is looked for. */
        public Builder skipFooter(@Nullable Integer skipFooter) {
            this.skipFooter = skipFooter;
            return this;
        }

        /** The encoding of a file that has no byte order mark. */
        public Builder charset(@Nullable Charset charset) {
            this.charset = charset;
            return this;
        }

        /** Further spellings of NULL, in columns of any type. */
        public Builder nulls(List<String> nulls) {
            this.nulls = List.copyOf(nulls);
            return this;
        }

        /** A {@code java.time} pattern, in which {@code YYYY-MM-DD} and {@code dd/mm/yyyy} mean what they seem to. */
        public Builder dateFormat(@Nullable String dateFormat) {
            this.dateFormat = dateFormat;
            return this;
        }

        public Builder timeFormat(@Nullable String timeFormat) {
            this.timeFormat = timeFormat;
            return this;
        }

        public Builder timestampFormat(@Nullable String timestampFormat) {
            this.timestampFormat = timestampFormat;
            return this;
        }

        /** A point or a comma. */
        public Builder decimalSeparator(@Nullable Character decimalSeparator) {
            this.decimalSeparator = decimalSeparator;
            return this;
        }

        /** The language of month names, and the decimal separator of files that do not show theirs. */
        public Builder locale(@Nullable Locale locale) {
            this.locale = locale;
            return this;
        }

        /** Sets the time zone of timestamps that have no offset, which makes them TIMESTAMP WITH TIME ZONE. */
        public Builder zone(@Nullable ZoneId zone) {
            this.zone = zone;
            return this;
        }

        /** Declares columns by name, in any letter case. Names that the file lacks are ignored. */
        public Builder typesByName(Map<String, DataType> typesByName) {
            this.typesByName = Map.copyOf(typesByName);
            return this;
        }

        /** Declares the other columns in order. The last type repeats, so VARCHAR alone makes all of them text. */
        public Builder typesByPosition(List<DataType> typesByPosition) {
            this.typesByPosition = List.copyOf(typesByPosition);
            return this;
        }

        /** Decides whether a row with extra fields counts towards the types. */
        public Builder badRows(BadRows badRows) {
            this.badRows = badRows;
            return this;
        }

        public ReadOptions build() {
            return new ReadOptions(
                    separator,
                    quote,
                    escape,
                    comment,
                    leadingComment,
                    trim,
                    header,
                    headerRows,
                    headerLine,
                    skipLines,
                    skipDataLines,
                    skipFooter,
                    charset,
                    nulls,
                    dateFormat,
                    timeFormat,
                    timestampFormat,
                    decimalSeparator,
                    locale,
                    zone,
                    typesByName,
                    typesByPosition,
                    badRows);
        }
    }
}
