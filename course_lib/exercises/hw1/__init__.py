"""Homework 1: least squares."""
