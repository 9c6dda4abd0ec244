/**
 * Stand-ins with the descriptors of {@code org.ldbcouncil.snb:driver:1.2.0}, which is not on Maven
 * Central. They declare only what snbkit uses, and do only enough for its tests. The {@code
 * official-driver} profile compares every descriptor with the real jar.
 */
@NullMarked
package org.ldbcouncil.snb.driver;

import org.jspecify.annotations.NullMarked;
