"""The shell round hosting that runs inside the browser, under Pyodide."""
