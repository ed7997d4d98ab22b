package io.sluice.profile;

/**
 * Something that detection left out of the table or is unsure of, for a warning.
 *
 * @param lines how many lines were skipped
 * @param message names the file, the text in question and the setting that overrules the decision
 */
public record Note(int lines, String message) {}
