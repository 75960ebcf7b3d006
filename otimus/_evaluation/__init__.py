"""`otimus eval`: simulated patients, played through the whole product and graded by how things end."""
