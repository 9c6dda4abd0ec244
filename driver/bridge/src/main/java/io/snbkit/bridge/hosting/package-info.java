/**
 * Finds, describes and starts a vendor's Db class, without the driver on our own class path. Not
 * public API.
 */
@NullMarked
package io.snbkit.bridge.hosting;

import org.jspecify.annotations.NullMarked;
