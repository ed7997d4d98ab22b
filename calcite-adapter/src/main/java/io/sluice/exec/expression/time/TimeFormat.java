package io.sluice.exec.expression.time;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.cast.Casts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A format of STRFTIME or a template of TO_CHAR, cut into its parts. What has no meaning here is refused by name. */
public final class TimeFormat {
    /** PostgreSQL's fields that are not offered, and the fractions of a second that other databases have. */
    private static final List<String> REFUSED = List.of("Y,YYY", "BC", "AD", "B.C.", "A.D.", "FF");

    private static final int MAX_LENGTH = 1000;

    private final String source;
    private final boolean template;
    private final List<FormatPart> parts = new ArrayList<>();

    private TimeFormat(String source, boolean template) {
        this.source = source;
        this.template = template;
        if (source.length() > MAX_LENGTH) {
            throw refusal("it has more than " + MAX_LENGTH + " characters");
        }
    }

    /** Takes a format with {@code %} codes. */
    public static TimeFormat ofCodes(String source) {
        TimeFormat format = new TimeFormat(source, false);
        format.addCodes(source);
        return format;
    }

    /** Takes a template with names such as {@code YYYY}. */
    public static TimeFormat ofTemplate(String source) {
        TimeFormat format = new TimeFormat(source, true);
        int at = 0;
        while (at < source.length()) {
            at = source.charAt(at) == '"' ? format.addQuoted(at + 1) : format.addUnquoted(at);
        }
        return format;
    }

    List<FormatPart> parts() {
        return parts;
    }

    SluiceException refusal(String reason) {
        return new SluiceException(ErrorCode.INVALID_ARGUMENT, "Cannot use " + this + ": " + reason);
    }

    @Override
    public String toString() {
        return (template ? "the template " : "the format ") + Casts.excerpt(source);
    }

    private void addCodes(String codes) {
        int at = 0;
        while (at < codes.length()) {
            int percent = codes.indexOf('%', at);
            if (percent == at) {
                at = Math.min(percent + (codes.startsWith("%-", at) ? 3 : 2), codes.length());
                addCode(codes.substring(percent, at));
            } else {
                int end = percent < 0 ? codes.length() : percent;
                parts.add(FormatPart.literal(codes.substring(at, end)));
                at = end;
            }
        }
    }

    private void addCode(String code) {
        switch (code) {
            case "%%" -> parts.add(FormatPart.literal("%"));
            case "%F", "%x" -> addCodes("%Y-%m-%d");
            case "%T", "%X" -> addCodes("%H:%M:%S");
            case "%c" -> addCodes("%F %T");
            default -> {
                boolean padded = !code.startsWith("%-");
                for (FormatField field : FormatField.values()) {
                    if (field.letters.indexOf(code.charAt(code.length() - 1)) >= 0
                            && (padded || (field.width > 0 && !field.isFraction()))) {
                        addField(field, code, padded, field.isOfDate() ? "Name" : "NAME", "");
                        return;
                    }
                }
                throw refusal("it has the unknown code " + code);
            }
        }
    }

    /** Adds the text up to the closing quote, in which a backslash escapes any character. Returns the place after it. */
    private int addQuoted(int from) {
        StringBuilder text = new StringBuilder();
        int at = from;
        while (at < source.length() && source.charAt(at) != '"') {
            at += source.charAt(at) == '\\' && at + 1 < source.length() ? 1 : 0;
            text.append(source.charAt(at++));
        }
        parts.add(FormatPart.literal(text.toString()));
        return at + 1;
    }

    /** Adds a field with its modifiers, or else one character. Returns the place after it. */
    private int addUnquoted(int from) {
        if (has("FX", from)) {
            // FX asks that separators match exactly, which they always must.
            return from + 2;
        }
        // TM asks for names in the user's language and without padding. They are always English, and never padded.
        int at = from;
        boolean padded = true;
        while (has("FM", at) || has("TM", at)) {
            padded &= !has("FM", at);
            at += 2;
        }
        FormatField field = null;
        int length = 0;
        for (FormatField candidate : FormatField.values()) {
            for (String name : candidate.names.split(" ", -1)) {
                if (name.length() > length && has(name, at)) {
                    field = candidate;
                    length = name.length();
                }
            }
        }
        for (String name : REFUSED) {
            if (name.length() > length && has(name, at)) {
                throw refusal("the field " + name + " is not supported; put text that is no field in double quotes");
            }
        }
        if (field != null) {
            return addNamed(field, source.substring(at, at + length), padded, at + length);
        } else if (at > from) {
            throw refusal(source.substring(from, at) + " must stand right before a field");
        }
        int start = source.startsWith("\\\"", from) ? from + 1 : from;
        int end = source.offsetByCodePoints(start, 1);
        parts.add(FormatPart.literal(source.substring(start, end)));
        return end;
    }

    private int addNamed(FormatField field, String name, boolean padded, int afterName) {
        String ordinal = has("TH", afterName) ? source.substring(afterName, afterName + 2) : "";
        int end = afterName + ordinal.length();
        String spelling = name + ordinal;
        char last = source.charAt(end - 1);
        if (has("SP", end) || (!ordinal.isEmpty() && field.width == 0)) {
            throw refusal(name + " cannot be followed by " + source.substring(afterName, afterName + 2));
        } else if (!padded && field == FormatField.OFFSET) {
            throw refusal(name + " cannot follow FM");
        } else if (Character.isLetter(last) && source.startsWith(String.valueOf(last), end)) {
            // As in MMM, which is a month's name elsewhere, or in DDTHH24, whose T is meant as text.
            throw refusal("there is no field " + spelling + last + "; put text that is no field in double quotes");
        }
        addField(field, spelling, padded, name, ordinal.isEmpty() || ordinal.equals("TH") ? ordinal : "th");
        return end;
    }

    /** Words take the letter case of the model: that of NAME, Name or name. */
    private void addField(FormatField field, String spelling, boolean padded, String model, String ordinal) {
        List<String> words = new ArrayList<>();
        for (String word : field.words()) {
            int capitals = Character.isLowerCase(model.charAt(0))
                    ? 0
                    : Character.isLowerCase(model.charAt(1)) && field.isOfDate() ? 1 : word.length();
            words.add(word.substring(0, capitals) + word.substring(capitals).toLowerCase(Locale.ROOT));
        }
        parts.add(new FormatPart(field, spelling, padded || field.isFraction() ? field.width : 1, words, ordinal));
    }

    private boolean has(String name, int at) {
        return source.regionMatches(true, at, name, 0, name.length());
    }
}
