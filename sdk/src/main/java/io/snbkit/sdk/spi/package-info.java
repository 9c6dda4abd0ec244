/**
 * What the author of a backend needs: the operations' schemas, the rule for an unknown outcome, and
 * a provider's optional abilities.
 */
@NullMarked
package io.snbkit.sdk.spi;

import org.jspecify.annotations.NullMarked;
