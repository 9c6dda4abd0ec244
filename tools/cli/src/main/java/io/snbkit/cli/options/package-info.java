/**
 * This package holds the groups of options that several commands share.
 *
 * <p>It is not public API.
 */
@NullMarked
package io.snbkit.cli.options;

import org.jspecify.annotations.NullMarked;
