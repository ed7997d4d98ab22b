package io.sluice.catalog;

import io.sluice.catalog.read.KnownFile;
import io.sluice.profile.FileProfile;
import io.sluice.value.format.TextCause;
import org.jspecify.annotations.Nullable;

/**
 * The value in some file that made a column text.
 *
 * @param settingPrefix what goes before a setting that is to mend the whole table
 */
record TextValue(
        String column, TextCause cause, KnownFile file, FileProfile profile, String settingPrefix, boolean isCastable)
        implements Column.Doubt {
    long line() {
        return file.lineAt(cause.offset());
    }

    @Override
    public boolean misleads() {
        return cause.doubtful() || !isCode(cause);
    }

    /** Whether every value would read as a number. */
    static boolean isCode(@Nullable TextCause cause) {
        return cause != null && (cause.reason() == TextCause.Reason.CODE || cause.reason() == TextCause.Reason.QUOTED);
    }

    @Override
    public String summary() {
        return "Text because \"" + cause.value() + "\" " + cause.reason().phrase() + ".";
    }

    @Override
    public String explanation() {
        String setting = settingPrefix + cause.reason().setting();
        String mend = switch (cause.reason().setting()) {
            case "nulls" -> setting + "=" + cause.value() + " if that stands for NULL";
            case "dateFormat" -> setting + " to a pattern such as dd/MM/yyyy or MM/dd/yyyy";
            case "timestampFormat" -> setting + " to a pattern such as MMM d, yyyy h:mm:ss a z";
            case "locale" -> setting + " to that language, such as de or fr";
            case "decimalSeparator" -> setting + " to a point or a comma";
            default -> "";
        };
        return "Column " + column + " is text because \"" + cause.value() + "\" (" + file.name() + ", line " + line()
                + ") " + cause.reason().phrase()
                + (mend.isEmpty() ? ". Declare" : ". Set " + mend + (isCastable ? "," : ", or") + " declare")
                + " the column in "
                + settingPrefix
                + (isCastable ? "types, or use TRY_CAST." : "types. TRY_CAST does not read its spelling.")
                + headerHint();
    }

    private String headerHint() {
        if (!cause.reason().setting().equals("nulls") || profile.headerRows() == 0) {
            return "";
        } else if (cause.value().equals(column)) {
            return " If that line repeats the header, declare the column and set " + settingPrefix + "badRows=skip.";
        }
        return cause.offset() == profile.layout().start()
                ? " If that line is part of the header, set " + settingPrefix + "headerRows="
                        + (profile.headerRows() + 1) + "."
                : "";
    }
}
