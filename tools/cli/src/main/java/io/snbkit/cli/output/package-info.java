/**
 * This package guards the files that commands write, so that none overwrites an input or a result.
 *
 * <p>It is not public API.
 */
@NullMarked
package io.snbkit.cli.output;

import org.jspecify.annotations.NullMarked;
