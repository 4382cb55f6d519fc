"""The tile sheets of the campaign's later chapters, each drawn dark and light."""
