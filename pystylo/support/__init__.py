"""What every stage needs: errors, progress, threads and arrays."""
