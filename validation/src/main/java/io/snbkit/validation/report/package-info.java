/** A validation's result as text, JSON and test cases. Not public API. */
@NullMarked
package io.snbkit.validation.report;

import org.jspecify.annotations.NullMarked;
