"""Homework 4: bias and variance."""
