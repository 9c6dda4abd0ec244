/** Values, names and numbers as messages and tables show them. Not public API. */
@NullMarked
package io.snbkit.sdk.text;

import org.jspecify.annotations.NullMarked;
