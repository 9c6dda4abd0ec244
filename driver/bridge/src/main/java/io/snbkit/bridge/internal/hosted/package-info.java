/**
 * The vendor's side of {@code ldbc:}. These classes are defined in the vendor's class loader, where
 * they see the JDK, the SDK and the driver, and nothing else of ours.
 */
@NullMarked
package io.snbkit.bridge.internal.hosted;

import org.jspecify.annotations.NullMarked;
