squares: 2
