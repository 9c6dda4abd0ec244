/** The reference engine and server, as other checks use them. Not public API. */
@NullMarked
package io.snbkit.audit.reference;

import org.jspecify.annotations.NullMarked;
