package io.sluice.profile;

import io.sluice.scan.Input;

/** An input that wraps another input of the same file, for example to decode or shorten it. */
interface DerivedInput extends Input {
    Input base();

    @Override
    default String name() {
        return base().name();
    }

    @Override
    default String settingPrefix() {
        return base().settingPrefix();
    }

    @Override
    default boolean isGrowing() {
        return base().isGrowing();
    }
}
